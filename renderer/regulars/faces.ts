import { drawFace, drawPortrait } from '../art/regulars/portraits';
import { cachedPictures } from '../ui/pictures';

// Apart from the other pictures, so that the Town and the recipes load no more than they show.

export const faceUrl = cachedPictures(drawFace);
export const portraitUrl = cachedPictures(drawPortrait);
