import { ENGLISH, type Language } from '../shared/text/language';
import type { Notation } from '../shared/text/numbers';
import { createSpeaker } from '../shared/text/speaker';

let language = (): Language => ENGLISH;
let notation = (): Notation => 'words';

export const { say, sayAll } = createSpeaker(
  () => language(),
  () => notation(),
);

/** Called once, at start-up. Whatever must be said before then is said in English. */
export function speakIn(playersLanguage: () => Language, playersNotation: () => Notation): void {
  language = playersLanguage;
  notation = playersNotation;
}
