import type { Scenery } from '../../shared/game/scenery';
import { drawFredFace, type FredMood } from '../art/fred';
import { cachedPictures } from './pictures';

const faceUrl = cachedPictures(drawFredFace);
let hasRetired = false;

/** The shell passes on each view's, before any screen draws. */
export function followFred({ branches }: Pick<Scenery, 'branches'>): void {
  hasRetired = branches?.hasEnded ?? false;
}

/** After the ending he wears his nightcap wherever he goes. */
export function isFredRetired(): boolean {
  return hasRetired;
}

/** Which of the regulars' sitters he is now. */
export function fredsSitter(): 'fred' | 'retiredFred' {
  return hasRetired ? 'retiredFred' : 'fred';
}

/** His portrait, as he looks now. */
export function fredUrl(mood: FredMood = 'tired'): string {
  return faceUrl(mood, hasRetired);
}
