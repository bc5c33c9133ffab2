import type { Lot } from '../../../shared/town/content/lots';
import { imageUrl } from '../../art/drawing';
import { drawLandscape, landscapeArea, townArea, type Area } from '../../art/town/landscape';
import { drawStreets } from '../../art/town/streets';
import { createPicture, setPicture } from '../pictures';
import { lotName } from '../words';
import { cover } from './layout';
import type { Scene } from './scene';

interface Layer {
  url: string;
  area: Area;
}

export function landscapeLayer(mapSize: number): Layer {
  return { url: imageUrl(drawLandscape(mapSize)), area: landscapeArea(mapSize) };
}

export function streetsLayer(mapSize: number, built: readonly Lot[]): Layer {
  return { url: imageUrl(drawStreets(mapSize, built)), area: townArea(mapSize) };
}

/** The land and its lanes, each drawn afresh only when it changes. */
export function mountGround(layer: HTMLElement): (scene: Scene) => void {
  const drawLand = mountLayer(layer);
  const drawLanes = mountLayer(layer);
  return ({ mapSize, built }) => {
    drawLand(`${mapSize}`, () => landscapeLayer(mapSize));
    drawLanes(`${mapSize} ${built.map(lotName).join()}`, () => streetsLayer(mapSize, built));
  };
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
