import { ENGLISH, type Language } from '../../shared/text/language';
import type { Notation } from '../../shared/text/numbers';
import type { Phrase } from '../../shared/text/phrase';
import { withRecall } from '../../shared/text/recall';
import { createSpeaker } from '../../shared/text/speaker';

let language: Language | undefined;
let notation: Notation = 'words';

export function currentLanguage(): Language {
  // Each read of the bridge's own would cross into the preload's world.
  return (language ??= askForLanguage());
}

function askForLanguage(): Language {
  const json = window.bridge.language();
  return json === null ? ENGLISH : JSON.parse(json);
}

export function useNotation(chosen: Notation): void {
  notation = chosen;
}

const speaker = createSpeaker(currentLanguage, () => notation);
export const { sayValue, sayParts, sayAll } = speaker;
export const say = withRecall(speaker.say, () => notation);

/** For showing what a notation looks like, whichever the player has chosen. */
export function sayInNotation(sampled: Notation, phrase: Phrase): string {
  return createSpeaker(currentLanguage, () => sampled).say(phrase);
}
