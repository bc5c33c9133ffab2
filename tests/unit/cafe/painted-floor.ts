import { Resvg } from '@resvg/resvg-js';
import { drawRoom } from '../../../renderer/art/cafe/room';
import { drawing } from '../../../renderer/art/drawing';
import { shrunk } from '../../../renderer/art/forms';
import { box, FLAT, oval } from '../../../renderer/art/shapes';
import { createPicture, stageOf } from '../../../renderer/cafe/floor/picture';
import { ROOM } from '../../../shared/cafe/content/room';
import { rulesIn } from '../../../shared/cafe/counter';

/** Every mark that the floor makes for `view`, in order. A sprite is named by the first word of its key. */
export function marksOf(view, { picture = createPicture(), stage = stageOf(view, 0) } = {}) {
  const made = [];
  let opacity = 1;
  const note = (name, x, y, draw, more = {}) => made.push({ name, x, y, opacity, draw, ...more });
  const marks = {
    sprite: ({ key, draw }, x, y) => note(key.split(' ')[0], x, y, () => shrunk(draw(), x, y), { key }),
    box: (x, y, width, height, radius, fill, inked = true) =>
      note('box', x, y, () => box(x, y, width, height, radius, fill, inked ? '' : FLAT), { width }),
    ring: (x, y, across, down, colour) =>
      note('ring', x, y, () => oval(x, y, across, down, 'none', `stroke="${colour}" stroke-width="4"`)),
    words: (phrase, x, y) => note('words', x, y, () => '', { phrase }),
    faded(share, paint) {
      opacity = share;
      paint();
      opacity = 1;
    },
  };
  picture.paint(marks, stage);
  return made;
}

/** The room and all that is over it, but for its lettering. */
export function drawFloor(view, stage = stageOf(view, 0)): string {
  const prepared = Object.keys(rulesIn(view).preparations);
  const room = { ...view, keepsakes: [], lamplit: false, prepared, dark: view.shift.dark };
  return drawing(
    ROOM.width,
    ROOM.height,
    drawRoom(stage.plan, room, stage.dressing),
    ...marksOf(view, { stage }).map(({ opacity, draw }) =>
      opacity < 1 ? `<g opacity="${opacity}">${draw()}</g>` : draw(),
    ),
  );
}

export function pixelsOf(svg: string, zoom: number): Uint32Array {
  const { pixels } = new Resvg(svg, {
    fitTo: { mode: 'zoom', value: zoom },
    font: { loadSystemFonts: false },
  }).render();
  return new Uint32Array(Uint8Array.from(pixels).buffer);
}

export const pixelsChanged = (before, after) =>
  before.filter((pixel, index) => pixel !== after[index]).length;
