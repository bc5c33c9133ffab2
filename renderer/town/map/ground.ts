import type { Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import type { Paved } from '../../art/districts/paving';
import { imageUrl } from '../../art/drawing';
import { fredsBakery } from '../../art/town/countryside';
import { drawLandscape, landscapeArea, townArea, type Area } from '../../art/town/landscape';
import { drawStreets } from '../../art/town/streets';
import { isFredRetired } from '../../ui/fred';
import { createPicture, setPicture } from '../../ui/pictures';
import { cover } from './layout';
import type { Setting } from './scene';

const darkTheme = matchMedia('(prefers-color-scheme: dark)');

interface Layer {
  url: string;
  area: Area;
}

export function landscapeLayer(
  { mapSize, landmarks }: Pick<Setting, 'mapSize' | 'landmarks'>,
  night = false,
  byTheRoad = fredsBakery(isFredRetired()),
): Layer {
  const plots = landmarks.map(({ id }) => id);
  return { url: imageUrl(drawLandscape(mapSize, night, plots, byTheRoad)), area: landscapeArea(mapSize) };
}

export function streetsLayer(
  mapSize: number,
  built: readonly Lot[],
  night = false,
  districts: readonly Paved[] = [],
): Layer {
  return { url: imageUrl(drawStreets(mapSize, built, night, districts)), area: townArea(mapSize) };
}

/** The land and its lanes, each drawn afresh only when it changes. At night they dim, and the buildings shine. */
export function mountGround(layer: HTMLElement): (setting: Setting) => void {
  const drawLand = mountLayer(layer);
  const drawLanes = mountLayer(layer);
  let shown: Setting | undefined;

  function draw(setting: Setting): void {
    const { mapSize, built, districts = [] } = setting;
    shown = setting;
    const night = darkTheme.matches;
    drawLand([mapSize, night, isFredRetired(), setting.landmarks.map(({ id }) => id)].join(), () =>
      landscapeLayer(setting, night),
    );
    const paved = districts.map(({ family, lots }) => family + lots.map(lotName).join());
    drawLanes([mapSize, night, built.map(lotName), paved].join(), () =>
      streetsLayer(mapSize, built, night, districts),
    );
  }

  darkTheme.addEventListener('change', () => shown && draw(shown));
  return draw;
}

function mountLayer(parent: HTMLElement) {
  const image = parent.appendChild(createPicture('town-map__ground'));
  let drawn = '';
  return (key: string, draw: () => Layer) => {
    if (key === drawn) return;
    drawn = key;
    const { url, area } = draw();
    setPicture(image, url);
    cover(image, area);
  };
}
