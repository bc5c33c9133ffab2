import { ENGLISH, type Language } from '../shared/text/language';
import type { Notation } from '../shared/text/numbers';
import { createSpeaker } from '../shared/text/speaker';

let language = ENGLISH;
let notation = (): Notation => 'words';

export const { say, sayAll } = createSpeaker(
  () => language,
  () => notation(),
);

/** Called once, at start-up. Whatever must be said before then is said in English. */
export function speakIn(chosen: Language | null, playersNotation: () => Notation): void {
  language = chosen ?? ENGLISH;
  notation = playersNotation;
}
