import type { Resident } from '../../../shared/regulars/homes/residents';
import { PAVINGS } from '../../art/districts/paving';
import { INK, PAINT } from '../../art/palette';
import type { Spot } from '../../art/town/projection';
import { faceUrl } from '../../regulars/faces';
import { FONTS } from '../../ui/lettering';
import { createPicture } from '../../ui/pictures';
import { middleOf } from './layout';
import { districtTags, type Setting } from './scene';

type Context = OffscreenCanvasRenderingContext2D;

// In the picture's pixels, whatever the town's size.
const PIN = 58;
const SIGN = { height: 40, padding: 16, font: `600 25px ${FONTS}` };

/** The districts' signs and the residents' faces, on a town that has been painted at `scale`. */
export async function paintLabels(
  context: Context,
  setting: Setting,
  residents: readonly Resident[],
  scale: number,
): Promise<void> {
  function paintAt([left, top]: Spot, paint: () => void): void {
    context.save();
    context.translate(left, top);
    context.scale(1 / scale, 1 / scale);
    context.strokeStyle = INK;
    context.lineWidth = 3.5;
    paint();
    context.restore();
  }

  for (const { who, home } of residents) {
    const building = setting.built.find(({ id }) => id === home);
    if (!building) continue;
    const face = createPicture('', faceUrl(who));
    await face.decode();
    paintAt(middleOf(building), () => paintPin(context, face));
  }
  for (const tag of districtTags(setting))
    paintAt(middleOf(tag), () => paintSign(context, tag.text, PAVINGS[tag.family].sign));
}

function paintSign(context: Context, name: string, colour: string): void {
  context.font = SIGN.font;
  const width = context.measureText(name).width + 2 * SIGN.padding;
  paintPlate(context, colour, [-width / 2, 0, width, SIGN.height, 9]);
  context.fillStyle = PAINT.cream[0];
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(name, 0, SIGN.height / 2 + 1);
}

/** Its sharp corner points at the home. */
function paintPin(context: Context, face: HTMLImageElement): void {
  const [left, top, round] = [6, -PIN - 14, PIN / 2];
  paintPlate(context, PAINT.mint[1], [left, top, PIN, PIN, [round, round, round, 6]]);
  context.drawImage(face, left + 2, top + 2, PIN - 4, PIN - 4);
}

function paintPlate(context: Context, colour: string, shape: Parameters<Context['roundRect']>): void {
  context.beginPath();
  context.roundRect(...shape);
  context.fillStyle = colour;
  context.fill();
  context.stroke();
}
