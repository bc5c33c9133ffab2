import { drawProp, drawWagerMedal } from '../art/wagers/props';
import { cachedPictures } from '../ui/pictures';

export const propUrl = cachedPictures(drawProp);
export const medalUrl = cachedPictures(drawWagerMedal);
