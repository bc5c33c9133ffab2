import type { Setting } from '../../../shared/regulars/content/story';
import { drawing } from '../drawing';
import { INK } from '../palette';
import { box, FLAT } from '../shapes';
import { cafe, cafeAtNight } from './scenes/cafe';
import { castle } from './scenes/castle';
import { garden } from './scenes/garden';
import { harbour } from './scenes/harbour';
import { home } from './scenes/home';
import { kitchen } from './scenes/kitchen';
import { lodge } from './scenes/lodge';
import { moon } from './scenes/moon';
import { STAGE, type Backdrop } from './scenes/scenery';
import { street } from './scenes/street';
import { train } from './scenes/train';

const SETTINGS: Record<Setting, () => Backdrop> = {
  cafe,
  'cafe-night': cafeAtNight,
  kitchen,
  street,
  garden,
  home,
  harbour,
  lodge,
  train,
  castle,
  moon,
};

/** Paler than the portraits' outline, so that the scenery stays behind them. */
const DISTANT_INK = '#7d5a4e';

function dusk(haze: string): string {
  return `<radialGradient id="dusk" cy=".58" r=".62">
    <stop offset=".12" stop-color="#ff9a4a" stop-opacity=".26"/><stop offset=".5" stop-color="${haze}" stop-opacity=".42"/>
    <stop offset="1" stop-color="${haze}" stop-opacity=".76"/>
  </radialGradient>${box(0, 0, STAGE.width, STAGE.height, 0, 'url(#dusk)', FLAT)}`;
}

/** A chapter's backdrop, 960 by 420. What matters is in the middle third, so its sides may be covered or cropped. */
export function drawSetting(id: Setting): string {
  return drawBackdrop(SETTINGS[id]());
}

export function drawBackdrop({ shapes, haze, lamplit, lights = [] }: Backdrop): string {
  const { width, height } = STAGE;
  const scene =
    shapes.join('') + (lamplit ? dusk(haze) : box(0, 0, width, height, 0, haze, FLAT)) + lights.join('');
  return drawing(width, height, `<g stroke-width="2">${scene}</g>`).replaceAll(INK, DISTANT_INK);
}
