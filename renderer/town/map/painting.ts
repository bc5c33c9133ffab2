import { imageUrl } from '../../art/drawing';
import { withLandmarks } from '../../art/landmarks/plots';
import { drawDrifters, townArea, type Area } from '../../art/town/landscape';
import { createPicture } from '../../ui/pictures';
import { buildingUrl } from '../pictures';
import { landscapeLayer, streetsLayer } from './ground';
import { landmarkLayers } from './landmarks';
import { farthestFirst, frameOf } from './layout';
import type { Setting } from './scene';

/** What a picture of the whole town must take in. */
export function areaToShow({ mapSize, landmarks }: Setting): Area {
  return landmarks.length > 0 ? withLandmarks(townArea(mapSize), mapSize) : townArea(mapSize);
}

/** Paints the town and the land round it, in the world's measure. */
export async function paintTown(
  context: OffscreenCanvasRenderingContext2D,
  setting: Setting,
  { night = false, byTheRoad }: { night?: boolean; byTheRoad?: string } = {},
): Promise<void> {
  const { mapSize, built: buildings, districts, landmarks } = setting;
  const { behind, inFront } = landmarkLayers(landmarks, mapSize);
  const layers = [
    landscapeLayer(setting, night, byTheRoad),
    streetsLayer(mapSize, buildings, night, districts),
    ...drawDrifters(mapSize).map(({ picture, area }) => ({ url: imageUrl(picture), area })),
    ...behind,
    // The signs for un-manned and automated are for the player, and are left out.
    ...farthestFirst(buildings).map((building) => ({
      url: buildingUrl(building.status === 'manned' ? building : { type: building.type, id: building.id }),
      area: frameOf(building),
    })),
    ...inFront,
  ];
  for (const { url, area } of layers) {
    const image = createPicture('', url);
    await image.decode();
    context.drawImage(image, area.left, area.top, area.width, area.height);
  }
}
