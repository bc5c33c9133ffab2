import { startShiftOn } from '../../../shared/cafe/actions';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { TWISTS, type TwistId } from '../../../shared/cafe/content/twists';
import type { CafeContext } from '../../../shared/cafe/context';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { spotsAround } from '../../../shared/cafe/routes';
import type { Input } from '../../../shared/cafe/shift';
import type { Customer, Target } from '../../../shared/cafe/shift-state';
import type { Cafe } from '../../../shared/cafe/state';
import type { Terms } from '../../../shared/cafe/terms';
import { testCafe } from './test-cafe';

/** The critic is the event that leaves a morning alone. */
export const PLAIN_TERMS: Terms = {
  floorPlan: 'sixTables',
  twists: [],
  event: 'critic',
  tier: 1,
  weekday: 0,
};

/** The figures that a card shows. */
export const shown = (twist) => TWISTS[twist].boon.values ?? TWISTS[twist].snag.values;

/** The step on which the clock strikes an hour. */
export const stepAt = (hour) => 180 + (hour - 8) * 1200;

type Setting = Partial<Terms> & { seed?: number; special?: CafeContext['special']; owned?: Partial<Cafe> };

/** A week's shift just begun, with ways to play it a step at a time. */
export function weekShift(
  twists: TwistId[] = [],
  { seed = 1, special = null, owned, ...changed }: Setting = {},
) {
  const test = testCafe(seed);
  const { cafe, context, events, send } = test;
  Object.assign(cafe, { traySize: 3 }, owned);
  context.special = special;
  const terms = { ...PLAIN_TERMS, twists, ...changed };
  startShiftOn(cafe, terms, context);
  const shift = cafe.shift!;
  const rules = rulesOf(shift);

  const step = (steps = 1, input: Partial<Input> = {}) =>
    send({ type: 'step', input: { x: 0, y: 0, ...input }, steps });

  /** Returns how many steps it took. */
  function until(done: () => unknown): number {
    let steps = 0;
    for (; !done(); steps++) step();
    return steps;
  }

  function click(target: Target): number {
    step(1, { click: target });
    return 1 + until(() => shift.player.errands.length === 0);
  }

  /** Puts somebody straight into a chair. */
  function seat(table: number, wanted: MenuItem[], more: Partial<Customer> = {}): Customer {
    const customer: Customer = {
      character: 'granny',
      table,
      phase: 'waiting',
      steps: 0,
      patience: 2000,
      wanted,
      served: [],
      ...more,
    };
    shift.customers = [...shift.customers.filter((each) => each.table !== table), customer];
    return customer;
  }

  /** Skips the walk: puts the player at a table with `tray`, presses Space, and returns what came of it. */
  function offer(table: number, tray: MenuItem[]) {
    const before = events.length;
    Object.assign(shift.player, spotsAround(rules.floorPlan, table)[0], { tray: [...tray] });
    step(0, { use: true });
    return events[before];
  }

  return {
    ...test,
    terms,
    shift,
    rules,
    step,
    until,
    click,
    seat,
    offer,
    /** Seats somebody, and brings their whole order at once. */
    serve: (wanted: MenuItem[], more: Partial<Customer> = {}) => offer(seat(0, wanted, more).table, wanted),
    fetch: (dish: MenuItem) => click({ type: 'counter', dish }),
    seated: () => {
      const waiting = () => shift.customers.find(({ phase }) => phase === 'waiting');
      until(waiting);
      return waiting()!;
    },
    told: (type: string) => events.filter((event) => event.type === type),
    shiftView: () => test.view().shift!,
  };
}
