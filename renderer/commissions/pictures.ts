import type { CommissionId } from '../../shared/commissions/content/vales';
import { PUZZLES } from '../../shared/commissions/content/puzzles';
import { drawAtlas, drawMist } from '../art/commissions/atlas';
import { drawTerrain, thatchedInn } from '../art/commissions/terrain';
import { drawToken, drawVillageMedal } from '../art/commissions/tokens';
import { drawLandscape } from '../art/town/landscape';
import { cachedPictures } from '../ui/pictures';

export const medalUrl = cachedPictures(drawVillageMedal);
export const tokenUrl = cachedPictures(drawToken);
export const atlasUrl = cachedPictures(drawAtlas);
export const mistUrl = cachedPictures(drawMist);
export const countrysideUrl = cachedPictures((size: number, night: boolean) =>
  drawLandscape(size, night, [], thatchedInn()),
);
export const terrainUrl = cachedPictures((village: CommissionId, night: boolean) =>
  drawTerrain(PUZZLES[village], night),
);

export const darkTheme = matchMedia('(prefers-color-scheme: dark)');
