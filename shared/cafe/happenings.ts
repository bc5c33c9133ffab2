import { randomChoice } from '../basics/random';
import { isDark } from './clock';
import { beginPhase, fullPatience, tablesTaken } from './customers';
import { showsOrder } from './orders';
import { handOver } from './serving';
import type { ShiftInPlay } from './shift-in-play';
import { loadOf, matchOrder } from './tray';

/** Whatever goes on by itself in a week's shift. */
export function stepHappenings(play: ShiftInPlay): void {
  const { shift, rules, context } = play;
  const sinceOpening = shift.steps - rules.signSteps;
  ringTimers(play);
  if (isDue(rules.fredEverySteps, sinceOpening)) tossDish(play);
  if (isDue(rules.danceEverySteps, sinceOpening)) beginDance(play);
  if (isDue(rules.catEverySteps, sinceOpening)) moveCat(play);
  const dark = isDark(rules, shift.steps);
  if (dark !== isDark(rules, shift.steps - 1)) context.emit({ type: 'lightsChanged', dark });
}

function isDue(everySteps: number, sinceOpening: number): boolean {
  return everySteps > 0 && sinceOpening > 0 && sinceOpening % everySteps === 0;
}

function ringTimers({ shift: { pots, steps }, rules, context }: ShiftInPlay): void {
  if (!pots || !Object.values(pots).some(({ readyAt }) => readyAt === steps)) return;
  for (const dish of rules.menu)
    if (pots[dish]?.readyAt === steps) context.emit({ type: 'cookingDone', dish });
}

/** Fred leaves alone whatever the player is already bringing. */
function tossDish(play: ShiftInPlay): void {
  const { shift, rules } = play;
  const waiting = shift.customers.filter((each) => each.phase === 'waiting' && showsOrder(rules, each));
  for (const customer of waiting.toSorted((a, b) => b.steps - a.steps)) {
    const dish = matchOrder(rules, loadOf(shift.player), customer.wanted).missing.at(-1);
    if (!dish) continue;
    customer.wanted.splice(customer.wanted.lastIndexOf(dish), 1);
    return handOver(play, customer, [dish], { thrownBy: 'fred' });
  }
}

/** Each moves on to the next table that is free, or that another dancer is leaving. */
function beginDance({ cafe, shift, rules, context }: ShiftInPlay): void {
  const dancers = shift.customers.filter(({ phase }) => phase === 'waiting');
  const kept = tablesTaken(shift.customers.filter(({ phase }) => phase !== 'waiting'));
  const tables = [...rules.floorPlan.tables.keys()].filter((table) => !kept.includes(table));
  for (const dancer of dancers) {
    dancer.from = dancer.table;
    dancer.table = tables[(tables.indexOf(dancer.table) + 1) % tables.length] as number;
    dancer.patience = fullPatience(cafe, rules, dancer.character);
    delete dancer.listening;
    beginPhase(dancer, 'entering');
  }
  if (dancers.length > 0) context.emit({ type: 'danceBegan' });
}

function moveCat({ cafe, shift, rules, context }: ShiftInPlay): void {
  shift.cat = randomChoice(
    cafe.random,
    rules.menu.filter((dish) => dish !== shift.cat),
  );
  context.emit({ type: 'catMoved', dish: shift.cat, shooed: false });
}
