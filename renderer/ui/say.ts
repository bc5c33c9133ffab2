import { ENGLISH, type Language } from '../../shared/text/language';
import { createSpeaker } from '../../shared/text/speaker';
import type { Notation } from '../../shared/text/numbers';

let language: Language | undefined;
let notation: Notation = 'words';

export function currentLanguage(): Language {
  // Each read of the bridge's own would cross into the preload's world.
  return (language ??= window.bridge.language() ?? ENGLISH);
}

export function useNotation(chosen: Notation): void {
  notation = chosen;
}

export const { say, sayParts } = createSpeaker(currentLanguage, () => notation);
