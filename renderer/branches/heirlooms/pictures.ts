import { drawHook } from '../../art/branches/twists/great-hall';
import { drawHeirloom } from '../../art/branches/twists/heirlooms';
import { cachedPictures } from '../../ui/pictures';

export const heirloomUrl = cachedPictures(drawHeirloom);
export const hookUrl = cachedPictures(drawHook);
