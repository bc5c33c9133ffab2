import type { Resident } from '../../../shared/regulars/homes/residents';
import type { TownView } from '../../../shared/town/view';
import { shortTownName, townName } from '../../../shared/town/words/names';
import { imageUrl } from '../../art/drawing';
import { withLandmarks } from '../../art/landmarks/plots';
import { INK, PAINT } from '../../art/palette';
import { drawDrifters, townArea } from '../../art/town/landscape';
import { createEasel } from '../../ui/canvas';
import { request } from '../../ui/request';
import { say, sayValue } from '../../ui/say';
import { showToast } from '../../ui/toast';
import { createPicture } from '../../ui/pictures';
import type { Situation } from '../mode';
import { buildingUrl } from '../pictures';
import { showScore } from '../words';
import { landscapeLayer, streetsLayer } from './ground';
import { landmarkLayers } from './landmarks';
import { farthestFirst, frameOf } from './layout';
import { settingOf, type Setting } from './scene';
import { paintLabels } from './snapshot-labels';

const WIDTH = 2200;
const HEIGHT = 1600;
const BORDER = 36;
const CAPTION = 150;

/** Saves the whole town as a PNG, framed and captioned like a picture postcard. */
export async function savePicture(situation: Situation): Promise<void> {
  const { view, regulars } = situation;
  const setting = settingOf(situation);
  const landmarks = setting.landmarks.filter(({ stage }) => stage > 0);
  const context = createEasel(WIDTH, HEIGHT);
  context.fillStyle = PAINT.cream[1];
  context.fillRect(0, 0, WIDTH, HEIGHT);
  await paintTown(context, { ...setting, landmarks }, regulars?.residents ?? []);
  writeCaption(context, view);
  const contents = new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
  const name = `${shortTownName(sayValue(townName(view)))}.png`;
  if (await request('saveFile', { name, contents })) showToast({ text: say('The picture is saved.') });
}

async function paintTown(
  context: OffscreenCanvasRenderingContext2D,
  setting: Setting,
  residents: readonly Resident[],
): Promise<void> {
  const { mapSize, built: buildings, districts, landmarks } = setting;
  const { behind, inFront } = landmarkLayers(landmarks, mapSize);
  const layers = [
    landscapeLayer({ mapSize, landmarks }),
    streetsLayer(mapSize, buildings, false, districts),
    ...drawDrifters(mapSize).map(({ picture, area }) => ({ url: imageUrl(picture), area })),
    ...behind,
    // The signs for un-manned and automated are for the player, and are left out.
    ...farthestFirst(buildings).map((building) => ({
      url: buildingUrl(building.status === 'manned' ? building : { type: building.type, id: building.id }),
      area: frameOf(building),
    })),
    ...inFront,
  ];
  const town = landmarks.length > 0 ? withLandmarks(townArea(mapSize), mapSize) : townArea(mapSize);
  const height = HEIGHT - BORDER - CAPTION;
  const opening = new Path2D();
  opening.roundRect(BORDER, BORDER, WIDTH - 2 * BORDER, height, 40);
  const scale = height / town.height;
  context.save();
  context.clip(opening);
  context.translate(WIDTH / 2, BORDER + height / 2);
  context.scale(scale, scale);
  context.translate(0, -town.top - town.height / 2);
  for (const { url, area } of layers) {
    const image = createPicture('', url);
    await image.decode();
    context.drawImage(image, area.left, area.top, area.width, area.height);
  }
  await paintLabels(context, setting, residents, scale);
  context.restore();
  context.strokeStyle = INK;
  context.lineWidth = 6;
  context.stroke(opening);
}

function writeCaption(context: OffscreenCanvasRenderingContext2D, view: TownView): void {
  const [left, right] = [BORDER * 2, WIDTH - BORDER * 2];
  context.fillStyle = INK;
  context.font = '600 76px Fredoka, sans-serif';
  context.fillText(say('Greetings from {town}', { town: townName(view) }), left, HEIGHT - 48, WIDTH * 0.6);
  context.textAlign = 'right';
  context.font = '600 44px Fredoka, sans-serif';
  context.fillText(showScore(view), right, HEIGHT - 80);
  context.font = '500 32px Fredoka, sans-serif';
  context.fillText(say('Donut Maker Clicker'), right, HEIGHT - 36);
}
