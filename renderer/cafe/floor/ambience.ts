import type { FurnitureId } from '../../../shared/cafe/content/shop';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { msgFor } from '../../../shared/text/phrase';
import { NOOKS } from '../../art/cafe/room';
import { PAINT } from '../../art/palette';
import { PROPS } from './cast';
import type { Marks } from './marks';
import type { Scene } from './scene';

const LOOP_STEPS = 3 * STEPS_PER_SECOND;
const SNORE = msgFor('drifts up from a sleeping cat', 'z');

/** What drifts up from a piece of furniture, given its foot and how far the drift has risen. */
const WISPS: Partial<Record<FurnitureId, (marks: Marks, x: number, y: number, rise: number) => void>> = {
  gramophone: (marks, x, y, rise) => marks.sprite(PROPS.musicNote, x + 30 + rise * 34, y - 104 - rise * 34),
  cat: (marks, x, y, rise) => marks.words(SNORE, x - 26 - rise * 12, y - 54 - rise * 30, 18, PAINT.cream[0]),
  aquarium: (marks, x, y, rise) => marks.box(x + 14, y - 48 - rise * 30, 5, 5, 3, PAINT.sky[0], false),
  stove: (marks, x, y, rise) =>
    marks.box(x - 2 + Math.sin(rise * 9) * 6, y - 32 - rise * 20, 4, 4, 2, PAINT.butter[0], false),
};

export function paintAmbience(
  marks: Marks,
  { view: { furniture }, shift: { steps }, dressing }: Scene,
): void {
  const isCatUp = dressing.some(({ catIsUp }) => catIsUp);
  for (const { id, x, y } of NOOKS) {
    const wisp = furniture.includes(id) && WISPS[id];
    if (!wisp || (id === 'cat' && isCatUp)) continue;
    for (const head of [0, 0.5]) {
      const rise = (steps / LOOP_STEPS + head) % 1;
      marks.faded(Math.sin(rise * Math.PI), () => wisp(marks, x, y, rise));
    }
  }
}
