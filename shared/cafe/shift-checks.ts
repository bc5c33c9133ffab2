import { hasRepeats } from '../basics/lists';
import { fault } from '../basics/parse';
import { msg, type Message } from '../text/phrase';
import { arrivalsSoFar, closingStep } from './clock';
import { holdsTable, tablesTaken } from './customers';
import { largestOrder, rulesOf, type DayRules } from './day-rules';
import { isOnFloor } from './movement';
import { longestRoute } from './routes';
import { shiftSchema, type Shift } from './shift-state';
import { isInPlay } from './targets';

interface Check {
  id: string;
  holds: (shift: Shift, rules: DayRules) => boolean;
  complaint: Message;
}

/** What is true of a shift at every step, under whatever rules it is played. */
const CHECKS: readonly Check[] = [
  {
    id: 'alreadyOver',
    holds: ({ steps }, rules) => steps < closingStep(rules),
    complaint: msg('the shift is already over'),
  },
  {
    id: 'offTheFloor',
    holds: ({ player }, { floorPlan }) => isOnFloor(floorPlan, player),
    complaint: msg('the player is not on the floor'),
  },
  {
    id: 'offTheMenu',
    holds: ({ player, customers }, { menu }) =>
      [...player.tray, ...customers.flatMap(({ wanted }) => wanted)].every((dish) => menu.includes(dish)),
    complaint: msg('a dish is not on that day’s menu'),
  },
  {
    id: 'errandToNowhere',
    holds: ({ player }, rules) =>
      player.errands.every((errand) => isInPlay(rules, errand)) &&
      player.route.length <= longestRoute(rules.floorPlan),
    complaint: msg('the player is on the way to something that is not there'),
  },
  {
    id: 'noSuchTable',
    holds: ({ customers }, { floorPlan }) => customers.every(({ table }) => table < floorPlan.tables.length),
    complaint: msg('a customer has a table that is not there'),
  },
  {
    id: 'sharedTable',
    holds: ({ customers }) => !hasRepeats(tablesTaken(customers)),
    complaint: msg('two customers share a table'),
  },
  {
    id: 'orderTooLarge',
    holds: ({ customers }, rules) =>
      customers.every(({ wanted, served }) => wanted.length + served.length <= largestOrder(rules)),
    complaint: msg('an order is too large'),
  },
  {
    id: 'eatingOutOfTurn',
    holds: ({ customers }) =>
      customers.every(
        ({ phase, wanted }) => phase === 'leaving' || (phase === 'eating') === (wanted.length === 0),
      ),
    complaint: msg('a customer eats when, and only when, their order is complete'),
  },
  { id: 'doesNotAddUp', holds: addsUp, complaint: msg('the shift’s tally does not add up') },
];

export function failedCheck(shift: Shift, rules: DayRules): Check | undefined {
  return CHECKS.find(({ holds }) => !holds(shift, rules));
}

export const checkedShiftSchema = shiftSchema.superRefine((shift, context) => {
  const failed = failedCheck(shift, rulesOf(shift));
  if (failed) context.addIssue({ code: 'custom', ...fault(failed.complaint) });
});

function addsUp({ steps, tally, customers }: Shift, rules: DayRules): boolean {
  const unserved = customers.filter((customer) => holdsTable(customer) && customer.wanted.length > 0);
  const owed = unserved.flatMap((customer) => customer.wanted).length;
  return (
    tally.arrivals <= arrivalsSoFar(rules, steps) &&
    customers.every((customer) => customer.steps <= steps) &&
    customers.length <= tally.arrivals &&
    tally.served + tally.walkOuts + unserved.length <= tally.arrivals &&
    tally.dishes + owed <= tally.arrivals * largestOrder(rules) &&
    tally.score <= tally.dishes * rules.scoring.top &&
    Math.max(tally.streak, tally.bestStreak, tally.gifts) <= tally.delighted &&
    tally.delighted <= tally.served &&
    (!tally.specialTips || (rules.special !== null && tally.dishes > 0))
  );
}
