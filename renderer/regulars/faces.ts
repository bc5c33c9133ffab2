import { drawFace } from '../art/regulars/portraits';
import { cachedPictures } from '../ui/pictures';

/** Apart from the other pictures, so that the Town loads no more than it shows. */
export const faceUrl = cachedPictures(drawFace);
