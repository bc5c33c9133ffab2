import type { LandmarkId } from '../../../shared/landmarks/content/landmarks';
import type { Standing } from '../../../shared/landmarks/content/stages';
import { LANDMARK_FRAME } from '../../art/landmarks/landmark';
import { isInFront, landmarkScale, middleOfPlot } from '../../art/landmarks/plots';
import type { Area } from '../../art/town/landscape';
import type { Spot } from '../../art/town/projection';
import { landmarkUrl } from '../../landmarks/pictures';
import { keyedList } from '../../ui/keyed-list';
import { createPicture, setPicture } from '../../ui/pictures';
import { cover } from './layout';

/** What a press takes for a landmark, in its picture's measure: by its stage, how high. */
const TARGET = { halfWidth: 100, below: 60, above: [90, 150, 200, 260] } as const;

interface Layer {
  id: LandmarkId;
  url: string;
  area: Area;
}

/** Those behind the town and those in front of it, each farthest first. */
export function landmarkLayers(landmarks: readonly Standing[], mapSize: number) {
  const { width, height, footX, footY } = LANDMARK_FRAME;
  const scale = landmarkScale(mapSize);
  const layers = landmarks
    .map((landmark): Layer => {
      const [x, y] = middleOfPlot(landmark.id, mapSize);
      const area = {
        left: x - footX * scale,
        top: y - footY * scale,
        width: width * scale,
        height: height * scale,
      };
      return { id: landmark.id, url: landmarkUrl(landmark), area };
    })
    .sort((first, second) => first.area.top - second.area.top);
  return {
    behind: layers.filter(({ id }) => !isInFront(id)),
    inFront: layers.filter(({ id }) => isInFront(id)),
  };
}

export function mountLandmarks(behind: HTMLElement, inFront: HTMLElement) {
  const [drawBehind, drawInFront] = [mountLayers(behind), mountLayers(inFront)];
  let shown = { landmarks: [] as readonly Standing[], mapSize: 0 };
  return {
    update(landmarks: readonly Standing[], mapSize: number): void {
      shown = { landmarks, mapSize };
      const layers = landmarkLayers(landmarks, mapSize);
      drawBehind(layers.behind);
      drawInFront(layers.inFront);
    },
    /** Where two overlap, the one whose middle is nearer. */
    under([left, top]: Spot): LandmarkId | undefined {
      const scale = landmarkScale(shown.mapSize);
      const hits = shown.landmarks.flatMap(({ id, stage }) => {
        const [x, y] = middleOfPlot(id, shown.mapSize);
        const [across, up] = [Math.abs(left - x) / scale, (y - top) / scale];
        return across < TARGET.halfWidth && up > -TARGET.below && up < TARGET.above[stage]
          ? { id, across }
          : [];
      });
      return hits.sort((first, second) => first.across - second.across)[0]?.id;
    },
  };
}

function mountLayers(parent: HTMLElement) {
  return keyedList<Layer>(
    parent,
    ({ id }) => id,
    ({ id }) => {
      const element = createPicture('town-map__ground');
      element.dataset.landmark = id;
      return {
        element,
        update({ url, area }) {
          setPicture(element, url);
          cover(element, area);
        },
      };
    },
  );
}
