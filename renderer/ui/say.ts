import { memoizeBy } from '../../shared/basics/memoize';
import { ENGLISH, type Language } from '../../shared/text/language';
import type { Notation } from '../../shared/text/numbers';
import type { Phrase } from '../../shared/text/phrase';
import { createSpeaker, type Speaker } from '../../shared/text/speaker';

let language: Language | undefined;
let notation: Notation = 'words';

export function currentLanguage(): Language {
  // Each read of the bridge's own would cross into the preload's world.
  return (language ??= window.bridge.language() ?? ENGLISH);
}

export function useNotation(chosen: Notation): void {
  notation = chosen;
}

const speaker = createSpeaker(currentLanguage, () => notation);
export const { sayValue, sayParts, sayAll } = speaker;

/** Each view says nearly all that the last one did, and to recall words is far cheaper than to form them. */
export const say = memoizeBy((said) => notation + JSON.stringify(said), speaker.say) as Speaker['say'];

/** For showing what a notation looks like, whichever the player has chosen. */
export function sayInNotation(sampled: Notation, phrase: Phrase): string {
  return createSpeaker(currentLanguage, () => sampled).say(phrase);
}
