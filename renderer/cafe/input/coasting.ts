import type { Point } from '../../../shared/cafe/content/room';
import type { ShiftView } from '../../../shared/cafe/views/shift';

/** The shift as it would be `steps` later, if everyone carried on as they have since `earlier`. */
export function coast(shift: ShiftView, earlier: ShiftView | undefined, steps: number): ShiftView {
  if (steps <= 0) return shift;
  const share = earlier ? steps / (shift.steps - earlier.steps) : 0;
  const onwards = (now: Point, before: Point = now): Point => ({
    x: now.x + (now.x - before.x) * share,
    y: now.y + (now.y - before.y) * share,
  });
  const { player } = shift;
  return {
    ...shift,
    steps: shift.steps + steps,
    // A player at the keys is not guessed at, but walked by those keys.
    player: player.errands.length > 0 ? { ...player, ...onwards(player, earlier?.player) } : player,
    customers: shift.customers.map((customer) => {
      const { table, phase, stride } = customer;
      const before = earlier?.customers.find((each) => each.table === table && each.phase === phase);
      return { ...customer, ...(stride > 0 && onwards(customer, before)), steps: customer.steps + steps };
    }),
  };
}
