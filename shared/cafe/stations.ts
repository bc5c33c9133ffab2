import { endChain } from './chain';
import type { MenuItem } from './content/menu-items';
import { isCooking, preparationOf } from './cooking';
import { trayCapacity, type DayRules } from './day-rules';
import { showsOrder } from './orders';
import type { ShiftInPlay } from './shift-in-play';
import type { Shift } from './shift-state';
import { addToRecord } from './state';
import { loadOf, matchOrder } from './tray';

/** One press at a dish: it shoos the cat, or starts the cooking, or picks the dish up. */
export function useCounter(play: ShiftInPlay, dish: MenuItem): void {
  const { shift, rules, context } = play;
  const preparation = preparationOf(rules, dish);
  if (shift.cat === dish) {
    delete shift.cat;
    context.emit({ type: 'catMoved', dish, shooed: true });
  } else if (preparation?.kind === 'cooked' && !shift.pots?.[dish]) {
    const pot = { readyAt: shift.steps + preparation.steps, portions: preparation.portions };
    shift.pots = { ...shift.pots, [dish]: pot };
    context.emit({ type: 'cookingStarted', dish });
  } else if (isCooking(shift, dish)) context.emit({ type: 'notReady', dish });
  else pickUp(play, dish, preparation?.kind === 'glazed');
}

export function useGlazer({ shift: { player }, context }: ShiftInPlay): void {
  const dishes = player.plain;
  if (!dishes) return;
  delete player.plain;
  player.tray.push(...dishes);
  context.emit({ type: 'glazed', dishes });
}

export function useBin(play: ShiftInPlay, bin: number): void {
  const { cafe, shift, rules, context } = play;
  const dishes = loadOf(shift.player).length;
  if (dishes === 0) return;
  shift.player.tray.length = 0;
  delete shift.player.plain;
  addToRecord(cafe, 'binned', dishes);
  context.emit({ type: 'binned', bin });
  if (rules.binEndsChain) endChain(play, 'bin');
}

function pickUp({ cafe, shift, rules, context }: ShiftInPlay, dish: MenuItem, isPlain: boolean): void {
  const { player, pots } = shift;
  const room = trayCapacity(rules, cafe.traySize) - loadOf(player).length;
  if (room <= 0) return context.emit({ type: 'trayFull' });

  const pot = pots?.[dish];
  const count = Math.min(
    room,
    pot?.portions ?? room,
    rules.scoops ? Math.max(1, stillWanted(rules, shift, dish)) : 1,
  );
  const taken = Array.from({ length: count }, () => dish);
  if (isPlain) player.plain = [...(player.plain ?? []), ...taken];
  else player.tray.push(...taken);
  if (pot) pot.portions -= count;
  if (pot?.portions === 0) delete pots?.[dish];
  context.emit({ type: 'pickedUp', dish, ...(isPlain && { plain: true }) });
}

function stillWanted(rules: DayRules, { customers, player }: Shift, dish: MenuItem): number {
  const orders = customers.flatMap((customer) => (showsOrder(rules, customer) ? customer.wanted : []));
  return matchOrder(rules, loadOf(player), orders).missing.filter((each) => each === dish).length;
}
