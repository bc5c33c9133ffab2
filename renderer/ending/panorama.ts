import type { TownRemembered } from '../../shared/game/ending';
import { STAGE } from '../art/regulars/scenes/scenery';
import type { Spot } from '../art/town/projection';
import { layOutDistricts } from '../districts/paved';
import { areaToShow, paintTown } from '../town/map/painting';
import type { Setting } from '../town/map/scene';
import { paintLabels } from '../town/map/snapshot-labels';
import { createEasel } from '../ui/canvas';
import type { Mark } from './tableau';

/** The evening's is looked into, so it needs more pixels to a unit of the stage. At night we are inside the bakery. */
const HOURS = {
  evening: { detail: 3.5, light: '#fff1e0', look: {} },
  night: { detail: 1.6, light: '#6d72c4', look: { night: true, byTheRoad: '' } },
};

/** Of the districts' signs and the residents' faces, against a saved picture's. */
const LABEL_SIZE = 1.15;

interface Framing {
  hour: keyof typeof HOURS;
  /** The band of the stage that the town itself is to fill. */
  top: number;
  height: number;
}

/** Gives `image` a picture of the town, the size of the stage, once that is painted. Returns where things are on it. */
export function paintPanorama(image: HTMLImageElement, town: TownRemembered, { hour, top, height }: Framing) {
  const { mapSize, buildings: built, landmarks } = town;
  const setting: Setting = { mapSize, built, landmarks, districts: layOutDistricts(town.districts, built) };
  const area = areaToShow(setting);
  const scale = height / area.height;
  const onStage = ([left, down]: Spot): Mark => ({
    x: STAGE.width / 2 + left * scale,
    y: top + (down - area.top) * scale,
  });

  async function paint(): Promise<void> {
    const { detail, light, look } = HOURS[hour];
    const context = createEasel(STAGE.width * detail, STAGE.height * detail);
    const origin = onStage([0, 0]);
    context.setTransform(scale * detail, 0, 0, scale * detail, origin.x * detail, origin.y * detail);
    await paintTown(context, setting, look);
    if (hour === 'evening')
      await paintLabels(context, setting, town.residents, (scale * detail) / LABEL_SIZE);
    context.resetTransform();
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = light;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    const url = URL.createObjectURL(
      await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 }),
    );
    image.addEventListener('load', () => URL.revokeObjectURL(url));
    image.src = url;
  }

  void paint();
  return { scale, onStage };
}
