import * as z from 'zod';
import { arrivalDue, isClosingTime } from './clock';
import type { CafeContext } from './context';
import { admitCustomer, stepCustomers } from './customers';
import { endShift } from './pay';
import { addErrand, stepPlayer } from './player';
import { targetInReach, useTarget } from './serving';
import { targetSchema, type Shift } from './shift-state';
import type { Cafe } from './state';

const tiltSchema = z.number().min(-1).max(1);

/** `x` and `y` are held throughout a frame's steps. `use` and `click` happen once, before the first. */
export const inputSchema = z.strictObject({
  x: tiltSchema,
  y: tiltSchema,
  use: z.boolean().optional(),
  click: targetSchema.optional(),
});
export type Input = z.output<typeof inputSchema>;

export function playSteps(cafe: Cafe, shift: Shift, input: Input, steps: number, context: CafeContext): void {
  // A frame can still be on its way when the pause arrives.
  if (shift.paused) return;
  if (input.click) addErrand(shift, input.click);
  const used = input.use && targetInReach(shift);
  if (used) useTarget(cafe, shift, used, context);

  for (let step = 0; step < steps; step++) {
    shift.steps += 1;
    const reached = stepPlayer(shift.player, input);
    if (reached) useTarget(cafe, shift, reached, context);
    stepCustomers(shift, context);
    const arrival = arrivalDue(shift);
    if (arrival !== null) admitCustomer(cafe, shift, arrival, context);
    if (isClosingTime(shift)) return endShift(cafe, shift, context);
  }
}
