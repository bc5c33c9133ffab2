import { memoize } from '../../shared/basics/memoize';
import type { CharacterId } from '../../shared/cafe/content/characters';
import { imageUrl } from '../art/drawing';
import { drawFace } from '../art/regulars/portraits';

/** Apart from the other pictures, so that the Town loads no more than it shows. */
export const faceUrl = memoize((who: CharacterId) => imageUrl(drawFace(who)));
