import { drawToken } from '../../art/branches/tokens';
import { drawTwistEmblem } from '../../art/branches/twist-emblems';
import { cachedPictures } from '../../ui/pictures';

export const tokenUrl = cachedPictures(drawToken);
export const twistUrl = cachedPictures(drawTwistEmblem);
