import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import { BACK_WALL, type Point } from '../../../shared/cafe/content/room';
import type { Prompt, ShiftView } from '../../../shared/cafe/views/shift';
import { asAmount, msgFor, type Phrase } from '../../../shared/text/phrase';
import { INK, PAINT } from '../../art/palette';
import { PROPS } from './cast';
import type { Marks } from './marks';
import type { Scene } from './scene';

const PROMPTS: Record<Prompt, Phrase> = {
  pickUp: msgFor('what the Space key does', 'Space: pick up'),
  bin: msgFor('what the Space key does', 'Space: bin it'),
  serve: msgFor('what the Space key does', 'Space: serve'),
};

/** The clicks still to be carried out, numbered once there are several. */
export function paintErrands(marks: Marks, errands: Point[]): void {
  errands.forEach(({ x, y }, index) => {
    const repeats = errands.slice(0, index).filter((earlier) => earlier.x === x && earlier.y === y).length;
    const top = y === BACK_WALL ? y - 32 : y - 6;
    if (errands.length === 1) return marks.sprite(PROPS.pointer, x, top);
    const middle = x + repeats * 22;
    marks.box(middle - 15, top - 16, 30, 30, 15, INK);
    marks.words(asAmount(index + 1), middle, top, 24, PAINT.butter[1]);
  });
}

/** Points the way for a dish that is still plain. */
export function paintGlazerSign(marks: Marks, { plan: { glazer }, shift, bounce }: Scene): void {
  if (!glazer || !shift.player.plain) return;
  const top = glazer.y - 84 + Math.sin(shift.steps / 8) * 3 * bounce;
  marks.sprite(PROPS.pointer, glazer.x, top);
  marks.sprite(PROPS.needsGlazing, glazer.x, top - 20);
}

/** For a newcomer at the keyboard. */
export function paintPrompt(marks: Marks, { floor }: FloorPlan, { prompt, player }: ShiftView): void {
  if (prompt)
    marks.words(PROMPTS[prompt], player.x, Math.min(player.y + 22, floor.bottom), 19, PAINT.cream[0]);
}
