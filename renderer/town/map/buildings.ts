import type { BuildingType } from '../../../shared/town/content/catalogue';
import { findAt, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { FRAME, keyOf } from '../../art/town/building';
import type { Spot } from '../../art/town/projection';
import { createEasel } from '../../ui/canvas';
import { motionAllowed } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { createPicture, setPicture } from '../../ui/pictures';
import { buildingUrl } from '../pictures';
import { cover, depthOf, farthestFirst, frameOf } from './layout';
import { MINIATURE_SCALE, miniatureUrl } from './miniatures';
import type { MapBuilding, Scene } from './scene';
import { watchForChange } from './watch';

const LANDING = {
  transform: ['translateY(-30px) scale(0.9, 1.1)', 'scale(1.1, 0.86)', 'scale(0.97, 1.04)', 'none'],
};
const HALF_OPAQUE = 128;

/** The buildings' pictures, one over another from the far corner to the near. */
export function mountBuildings(layer: HTMLElement) {
  const images = new Map<number, HTMLImageElement>();
  const silhouettes = new Map<BuildingType, Uint8ClampedArray>();
  let standing: MapBuilding[] | undefined;
  let shown: Scene | undefined;
  let isFar = false;

  const drawAll = keyedList<{ building: MapBuilding; isAside: boolean; isGhost: boolean }>(
    layer,
    ({ building }) => building.id,
    (first) => {
      const element = createPicture('town-map__building');
      images.set(first.building.id, element);
      const [isAnother, isLitAnew] = [watchForChange(), watchForChange()];
      let wanted: MapBuilding;

      function show(building: MapBuilding): void {
        wanted = building;
        if (isFar)
          void miniatureUrl(building).then((url) => isFar && wanted === building && setPicture(element, url));
        else setPicture(element, buildingUrl(building));
        cover(element, frameOf(building));
        element.style.zIndex = `${depthOf(building)}`;
      }

      return {
        element,
        update({ building, isAside, isGhost }) {
          if (isAnother(keyOf(building), building.x, building.y, isFar)) show(building);
          if (!isLitAnew(isAside, isGhost)) return;
          element.classList.toggle('town-map__building--aside', isAside);
          element.classList.toggle('town-map__building--ghost', isGhost);
        },
      };
    },
  );
  const farToNear = () => (standing ??= farthestFirst(shown?.drawn ?? []));

  function covers(building: MapBuilding, [left, top]: Spot): boolean {
    const frame = frameOf(building);
    const [x, y] = [Math.floor(left - frame.left), Math.floor(top - frame.top)];
    const image = images.get(building.id);
    if (x < 0 || y < 0 || x >= frame.width || y >= frame.height || !image?.naturalWidth || !image.complete)
      return false;
    const silhouette = silhouettes.get(building.type) ?? silhouetteOf(image);
    silhouettes.set(building.type, silhouette);
    return (silhouette[y * frame.width + x] ?? 0) > HALF_OPAQUE;
  }

  function update(scene: Scene): void {
    const { drawn, subject, ghost } = scene;
    const lit = scene.lit && new Set(scene.lit.map(lotName));
    [shown, standing] = [scene, undefined];
    // Stacked by z-index: a change in their order on the page would repaint every one.
    drawAll(
      drawn.map((building) => {
        const isSubject = building.id === subject?.id;
        return {
          building,
          isAside: lit?.has(lotName(building)) === false && !isSubject,
          isGhost: ghost && isSubject,
        };
      }),
    );
  }

  return {
    update,
    seenAt(scale: number): void {
      if (isFar === scale < MINIATURE_SCALE) return;
      isFar = !isFar;
      if (shown) update(shown);
    },
    /** The lot of the building that the player sees at this spot, roof and all. */
    under(spot: Spot): Lot | null {
      const building = farToNear().findLast((candidate) => covers(candidate, spot));
      return building ? { x: building.x, y: building.y } : null;
    },
    /** Whether the building on this lot is drawn at this spot, even behind another. */
    covers(lot: Lot, spot: Spot): boolean {
      const building = findAt(farToNear(), lot);
      return building !== undefined && covers(building, spot);
    },
    land: (id: number): void => {
      if (motionAllowed()) images.get(id)?.animate(LANDING, { duration: 420, easing: 'ease-out' });
    },
  };
}

/** The opacity of each pixel, row by row. */
function silhouetteOf(image: HTMLImageElement): Uint8ClampedArray {
  const context = createEasel(FRAME.width, FRAME.height);
  context.drawImage(image, 0, 0, FRAME.width, FRAME.height);
  return context.getImageData(0, 0, FRAME.width, FRAME.height).data.filter((_, index) => index % 4 === 3);
}
