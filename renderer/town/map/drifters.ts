import { imageUrl } from '../../art/drawing';
import { drawDrifters } from '../../art/town/landscape';
import { createPicture } from '../../ui/pictures';
import { cover } from './layout';

const BOB = [0, -2, -3, -2, 0, 1];

/** The balloon and the boat: all that moves while the town is left alone. */
export function mountDrifters(layer: HTMLElement) {
  let images: HTMLElement[] = [];
  return {
    moor(mapSize: number): void {
      images = drawDrifters(mapSize).map(({ picture, area }) => {
        const image = createPicture('town-map__drifter', imageUrl(picture));
        cover(image, area);
        return image;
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
