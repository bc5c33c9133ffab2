import * as z from 'zod';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { openDoor } from './admission';
import { closingStep } from './clock';
import { stepCustomers } from './customers';
import { stepHappenings } from './happenings';
import { endShift } from './pay';
import { addErrand, stepPlayer } from './player';
import { useTarget } from './serving';
import type { ShiftInPlay } from './shift-in-play';
import { targetSchema } from './shift-state';
import { isInPlay, targetInReach } from './targets';

const tiltSchema = z.number().min(-1).max(1);

/** `x` and `y` are held throughout a frame's steps. `use` and `click` happen once, before the first. */
export const inputSchema = z.strictObject({
  x: tiltSchema,
  y: tiltSchema,
  use: z.boolean().optional(),
  click: targetSchema.optional(),
});
export type Input = z.output<typeof inputSchema>;

export function playSteps(play: ShiftInPlay, input: Input, steps: number): void {
  const { shift, rules } = play;
  const click = input.click && isInPlay(rules, input.click) ? input.click : null;
  // A dish that is off the menu is only an empty dome, and a click on it does nothing.
  if (input.click && !click && input.click.type !== 'counter')
    throw new Refusal('notOnFloorPlan', msg('The café has no such table or bin.'));
  // A frame can still be on its way when the pause arrives.
  if (shift.paused) return;
  if (click) addErrand(shift.player, click);
  const used = input.use && targetInReach(rules, shift, play.cafe.traySize);
  if (used) useTarget(play, used);

  for (let step = 0; step < steps; step++) {
    shift.steps += 1;
    const reached = stepPlayer(rules, shift, input);
    if (reached) useTarget(play, reached);
    stepCustomers(play);
    stepHappenings(play);
    openDoor(play);
    if (shift.steps >= closingStep(rules)) return endShift(play);
  }
}
