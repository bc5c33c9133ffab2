import { imageUrl } from '../../art/drawing';
import { drawDrifters } from '../../art/town/landscape';
import { create } from '../../ui/dom';
import { cover } from './layout';

const BOB = [0, -2, -3, -2, 0, 1];

/** The balloon and the boat: all that moves while the town is left alone. */
export function mountDrifters(layer: HTMLElement) {
  let images: HTMLElement[] = [];
  return {
    moor(mapSize: number): void {
      images = drawDrifters(mapSize).map(({ name, picture, area }) => {
        const drifter = create('div', 'town-map__drifter');
        drifter.dataset.nook = name;
        drifter.style.background = `url("${imageUrl(picture)}") center / contain`;
        cover(drifter, area);
        return drifter;
      });
      layer.replaceChildren(...images);
    },
    /** They take turns, so that each beat repaints one small patch. */
    beat: (count: number): void => {
      const rise = BOB[Math.floor(count / images.length) % BOB.length];
      images[count % images.length]?.style.setProperty('translate', `0 ${rise}px`);
    },
  };
}
