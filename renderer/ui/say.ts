import { ENGLISH, type Language } from '../../shared/text/language';
import type { Notation } from '../../shared/text/numbers';
import type { Phrase } from '../../shared/text/phrase';
import { createSpeaker } from '../../shared/text/speaker';

let language: Language | undefined;
let notation: Notation = 'words';

export function currentLanguage(): Language {
  // Each read of the bridge's own would cross into the preload's world.
  return (language ??= window.bridge.language() ?? ENGLISH);
}

export function useNotation(chosen: Notation): void {
  notation = chosen;
}

export const { say, sayValue, sayParts, sayAll } = createSpeaker(currentLanguage, () => notation);

/** For showing what a notation looks like, whichever the player has chosen. */
export function sayInNotation(sampled: Notation, phrase: Phrase): string {
  return createSpeaker(currentLanguage, () => sampled).say(phrase);
}
