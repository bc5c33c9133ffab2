import { drawSwatch } from '../art/districts/paving';
import { cachedPictures } from '../ui/pictures';

export const swatchUrl = cachedPictures(drawSwatch);
