import type { Resident } from '../../../shared/regulars/homes/residents';
import type { TownView } from '../../../shared/town/view';
import { shortTownName, townName } from '../../../shared/town/words/names';
import { INK, PAINT } from '../../art/palette';
import { createEasel } from '../../ui/canvas';
import { FONTS } from '../../ui/lettering';
import { request } from '../../ui/request';
import { say, sayValue } from '../../ui/say';
import { showToast } from '../../ui/toast';
import type { Situation } from '../mode';
import { showScore } from '../words';
import { areaToShow, paintTown } from './painting';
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
  await paintFramed(context, { ...setting, landmarks }, regulars?.residents ?? []);
  writeCaption(context, view);
  const contents = new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
  const name = `${shortTownName(sayValue(townName(view)))}.png`;
  if (await request('saveFile', { name, contents })) showToast({ text: say('The picture is saved.') });
}

async function paintFramed(
  context: OffscreenCanvasRenderingContext2D,
  setting: Setting,
  residents: readonly Resident[],
): Promise<void> {
  const town = areaToShow(setting);
  const height = HEIGHT - BORDER - CAPTION;
  const opening = new Path2D();
  opening.roundRect(BORDER, BORDER, WIDTH - 2 * BORDER, height, 40);
  const scale = height / town.height;
  context.save();
  context.clip(opening);
  context.translate(WIDTH / 2, BORDER + height / 2);
  context.scale(scale, scale);
  context.translate(0, -town.top - town.height / 2);
  await paintTown(context, setting);
  await paintLabels(context, setting, residents, scale);
  context.restore();
  context.strokeStyle = INK;
  context.lineWidth = 6;
  context.stroke(opening);
}

function writeCaption(context: OffscreenCanvasRenderingContext2D, view: TownView): void {
  const [left, right] = [BORDER * 2, WIDTH - BORDER * 2];
  context.fillStyle = INK;
  context.font = `600 76px ${FONTS}`;
  context.fillText(say('Greetings from {town}', { town: townName(view) }), left, HEIGHT - 48, WIDTH * 0.6);
  context.textAlign = 'right';
  context.font = `600 44px ${FONTS}`;
  context.fillText(showScore(view), right, HEIGHT - 80);
  context.font = `500 32px ${FONTS}`;
  context.fillText(say('Donut Maker Clicker'), right, HEIGHT - 36);
}
