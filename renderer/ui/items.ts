import { drawItem } from '../art/kitchen/icons';
import { cachedPictures } from './pictures';

/** Anything in the Kitchen's shop, for every screen that names it. */
export const itemUrl = cachedPictures(drawItem);
