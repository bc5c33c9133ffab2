import { CHARACTERS } from '../../shared/cafe/content/characters';
import { nameOfItem } from '../../shared/cafe/content/menu-items';
import type { FloorPlan } from '../../shared/cafe/content/floor-plans';
import { planOf } from '../../shared/cafe/counter';
import { distance } from '../../shared/cafe/movement';
import type { Target } from '../../shared/cafe/shift-state';
import type { CafeView } from '../../shared/cafe/view';
import type { CustomerView, ShiftView } from '../../shared/cafe/views/shift';
import { msg, msgFor, type Phrase } from '../../shared/text/phrase';
import { CROSS } from './floor/figures';

/**
 * What a screen reader is told that no event tells: who needs attention, and where the player has stopped.
 * The function that it returns is given each view in turn.
 */
export function createRemarks(): (view: CafeView) => Phrase[] {
  let last: ShiftView | null = null;
  /** By keys or stick, since they last stood still. A click's errand ends in an event of its own. */
  let hasWalked = false;

  function remarksOnPlayer({ player: before }: ShiftView, { player, inReach }: ShiftView, plan: FloorPlan) {
    const isMoving = player.stride > 0 || distance(before, player) > 0;
    const hasStopped = hasWalked && !isMoving;
    hasWalked = isMoving && before.errands.length === 0 && player.errands.length === 0;
    return hasStopped && inReach ? [describePlace(inReach, plan)] : [];
  }

  return (view) => {
    const [before, now] = [last, view.shift];
    if (now && now.steps === before?.steps) return [];
    last = now;
    if (!before || !now) return [];
    const plan = planOf(view);
    const needs = now.customers.filter(isWaiting).flatMap((customer) => {
      const earlier = before.customers.find((each) => isWaiting(each) && each.table === customer.table);
      return remarksOnCustomer(earlier, customer, plan, now.relaxed);
    });
    return [...needs, ...remarksOnPlayer(before, now, plan)];
  };
}

const isWaiting = ({ phase }: CustomerView) => phase === 'waiting';

function remarksOnCustomer(
  before: CustomerView | undefined,
  { character, table, silent, patience }: CustomerView,
  plan: FloorPlan,
  relaxed: boolean,
): Phrase[] {
  const who = () => ({ customer: CHARACTERS[character].name, table: plan.tables[table]?.name ?? '' });
  if (silent === 'unasked' && before?.silent !== silent)
    return [msg('{customer}, {table}, is ready to order', who())];
  const isNewlyCross = before && before.patience >= CROSS && patience < CROSS;
  return isNewlyCross && !relaxed ? [msg('{customer}, {table}, is about to leave', who())] : [];
}

function describePlace(target: Target, plan: FloorPlan): Phrase {
  if (target.type === 'counter') return msg('At the counter: {dish}', { dish: nameOfItem(target.dish) });
  if (target.type === 'table')
    return msg('Table in reach: {table}', { table: plan.tables[target.table]?.name ?? '' });
  return target.type === 'glazer' ? msg('At the glazing bar') : msgFor('for rubbish', 'At the bin');
}
