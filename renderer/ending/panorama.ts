import type { TownRemembered } from '../../shared/game/ending';
import { STAGE } from '../art/regulars/scenes/scenery';
import type { Spot } from '../art/town/projection';
import { layOutDistricts } from '../districts/paved';
import { areaToShow, paintTown } from '../town/map/painting';
import type { Setting } from '../town/map/scene';
import { paintLabels } from '../town/map/snapshot-labels';
import { createEasel } from '../ui/canvas';
import type { Mark } from './tableau';

/** `detail` is in pixels to a unit of the stage. The evening is looked into closely; at night we are in the bakery. */
const HOURS = {
  evening: { detail: 3.5, light: '#fff1e0', look: {} },
  night: { detail: 1.6, light: '#7c80cc', look: { night: true, byTheRoad: '' } },
};
/** Labels have a fixed size in pixels, so this sets their size on the stage too. */
const LABELS_DETAIL = 2.4;

type Pen = OffscreenCanvasRenderingContext2D;

/** Fits the player's town into a band of the stage. Each picture is the size of the stage, and arrives a little later. */
export function createPanorama(town: TownRemembered, { top, height }: { top: number; height: number }) {
  const { mapSize, buildings: built, landmarks } = town;
  const setting: Setting = { mapSize, built, landmarks, districts: layOutDistricts(town.districts, built) };
  const area = areaToShow(setting);
  const scale = height / area.height;
  const onStage = ([left, down]: Spot): Mark => ({
    x: STAGE.width / 2 + left * scale,
    y: top + (down - area.top) * scale,
  });

  async function fill(
    image: HTMLImageElement,
    detail: number,
    type: string,
    paint: (pen: Pen) => Promise<void>,
  ) {
    const pen = createEasel(STAGE.width * detail, STAGE.height * detail);
    const origin = onStage([0, 0]);
    pen.setTransform(scale * detail, 0, 0, scale * detail, origin.x * detail, origin.y * detail);
    await paint(pen);
    const url = URL.createObjectURL(await pen.canvas.convertToBlob({ type, quality: 0.95 }));
    image.addEventListener('load', () => URL.revokeObjectURL(url));
    image.src = url;
  }

  return {
    scale,
    onStage,
    paint: (image: HTMLImageElement, hour: keyof typeof HOURS): void => {
      const { detail, light, look } = HOURS[hour];
      void fill(image, detail, 'image/jpeg', async (pen) => {
        await paintTown(pen, setting, look);
        pen.resetTransform();
        pen.globalCompositeOperation = 'multiply';
        pen.fillStyle = light;
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
      });
    },
    /** The districts' signs and the residents' faces, on a clear sheet. */
    label: (image: HTMLImageElement): void => {
      void fill(image, LABELS_DETAIL, 'image/png', (pen) =>
        paintLabels(pen, setting, town.residents, scale * LABELS_DETAIL),
      );
    },
  };
}
