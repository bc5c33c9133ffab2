import { drawStation, drawWare } from '../../art/branches/twists/railway';
import { cachedPictures } from '../../ui/pictures';

export const stationUrl = cachedPictures(drawStation);
export const wareUrl = cachedPictures(drawWare);
