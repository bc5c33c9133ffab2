import { drawPrivilege } from '../../art/branches/rosettes/privileges';
import { drawPleats } from '../../art/branches/tokens';
import { cachedPictures } from '../../ui/pictures';

export const privilegeUrl = cachedPictures(drawPrivilege);
export const pleatsUrl = cachedPictures(drawPleats);
