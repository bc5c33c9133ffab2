import { drawFeature, drawHelp, drawScorch } from '../../art/branches/twists/lodge-stair';
import { cachedPictures } from '../../ui/pictures';

export const featureUrl = cachedPictures(drawFeature);
export const helpUrl = cachedPictures(drawHelp);
export const scorchUrl = cachedPictures(drawScorch);
