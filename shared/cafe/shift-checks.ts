import { hasRepeats } from '../basics/lists';
import { fault } from '../basics/parse';
import { msg, type Message } from '../text/phrase';
import { bonusCeiling } from './bonuses';
import { arrivalsSoFar, closingStep } from './clock';
import type { MenuItem } from './content/menu-items';
import { CHAIN } from './content/ordinary-day';
import { preparationOf } from './cooking';
import { holdsTable, tablesTaken } from './customers';
import { largestOrder, rulesOf, type DayRules } from './day-rules';
import { isOnFloor } from './movement';
import { longestRoute } from './routes';
import { shiftSchema, type Shift } from './shift-state';
import { isInPlay } from './targets';
import { loadOf } from './tray';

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
    holds: ({ player, customers, cat, partyDish }, { menu }) =>
      [
        ...loadOf(player),
        ...customers.flatMap(({ wanted, served }) => [...wanted, ...served]),
        cat,
        partyDish,
      ].every((dish) => !dish || menu.includes(dish)),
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
    holds: ({ customers }, { floorPlan }) =>
      customers.every(({ table, from = 0 }) => Math.max(table, from) < floorPlan.tables.length),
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
  {
    id: 'notPreparedSo',
    holds: isPreparedByTheRules,
    complaint: msg('a dish is not made that way on that day'),
  },
  {
    id: 'notThatDay',
    holds: behavesByTheRules,
    complaint: msg('something is going on that has no place in that day'),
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

function isPreparedByTheRules({ player, pots = {}, steps }: Shift, rules: DayRules): boolean {
  const isCooked = Object.entries(pots).every(([dish, { readyAt, portions }]) => {
    const preparation = preparationOf(rules, dish as MenuItem);
    return (
      preparation?.kind === 'cooked' &&
      portions <= preparation.portions &&
      readyAt <= steps + preparation.steps
    );
  });
  return isCooked && (player.plain ?? []).every((dish) => preparationOf(rules, dish)?.kind === 'glazed');
}

function behavesByTheRules({ customers, cat, player }: Shift, rules: DayRules): boolean {
  return (
    (!cat || rules.catEverySteps > 0) &&
    (player.skidded === undefined || (player.skidded < rules.skidSteps && player.errands.length > 0)) &&
    customers.every(
      ({ phase, from, unasked, seconds, served }) =>
        (from === undefined || (rules.danceEverySteps > 0 && phase === 'entering')) &&
        (!unasked || rules.asksFirst) &&
        (!seconds || rules.secondHelpings) &&
        (seconds !== 'due' || (phase === 'eating' && served.length > 0)),
    )
  );
}

function addsUp({ steps, tally, customers }: Shift, rules: DayRules): boolean {
  const unserved = customers.filter((customer) => holdsTable(customer) && customer.wanted.length > 0);
  const owed = unserved.flatMap((customer) => customer.wanted).length;
  const { guests = 0, guestsServed = 0, seconds = 0, chain = 0, bestChain = 0, chainTips = 0 } = tally;
  return (
    guestsServed <= guests &&
    guests <= rules.guests.length &&
    seconds <= tally.delighted &&
    chain <= bestChain &&
    Math.max(bestChain, chainTips) <= tally.dishes * CHAIN.linksForRepeat &&
    tally.arrivals <= arrivalsSoFar(rules, steps) + guests &&
    customers.every((customer) => customer.steps <= steps) &&
    customers.length <= tally.arrivals &&
    tally.served + tally.walkOuts + unserved.length <= tally.arrivals + seconds &&
    tally.dishes + owed <= tally.arrivals * largestOrder(rules) + seconds &&
    tally.score <= tally.dishes * rules.scoring.top * bonusCeiling(rules) &&
    Math.max(tally.streak, tally.bestStreak, tally.gifts) <= tally.delighted &&
    tally.delighted <= tally.served &&
    (!tally.specialTips || (rules.special !== null && tally.dishes > 0))
  );
}
