import { randomChoice, randomFraction, type Random } from '../../../shared/basics/random';
import type { CafeAction } from '../../../shared/cafe/actions';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { rulesOf, type DayRules } from '../../../shared/cafe/day-rules';
import { distance } from '../../../shared/cafe/movement';
import { routeLength } from '../../../shared/cafe/routes';
import type { Shift, Target } from '../../../shared/cafe/shift-state';
import type { Cafe } from '../../../shared/cafe/state';
import { placeOfTarget, routeTo } from '../../../shared/cafe/targets';

export type Send = (action: CafeAction) => void;

export interface Skill {
  /** Seconds between seeing what to do and clicking on it, paid before every click. */
  reaction: number;
  /** The chance of picking up some other dish than the one meant. */
  slips: number;
}

export const CAREFUL: Skill = { reaction: 0.4, slips: 0 };
export const CASUAL: Skill = { reaction: 0.8, slips: 0.05 };
export const SLOW: Skill = { reaction: 1.5, slips: 0.2 };

const IDLE_STEPS = 12;

export function playShift(cafe: Cafe, send: Send, day: number, skill: Skill, random: Random): void {
  send({ type: 'startShift', day });
  for (const { steps, click } of movesOf(cafe, rulesOf(cafe.shift!), skill, random)) {
    if (cafe.shift) send({ type: 'step', input: { x: 0, y: 0, click }, steps });
  }
}

/** A simulated player works a shift by mouse, knowing only what the bubbles show. Each move is played before the next is chosen. */
export function* movesOf(
  cafe: Cafe,
  rules: DayRules,
  skill: Skill,
  random: Random,
): Generator<{ steps: number; click?: Target }> {
  while (cafe.shift) {
    const { player } = cafe.shift;
    let target = player.errands.length === 0 && chooseTarget(rules, cafe.shift, cafe.traySize);
    if (!target) {
      yield { steps: player.errands.length > 0 ? 2 : IDLE_STEPS };
      continue;
    }
    if (target.type === 'counter' && randomFraction(random) < skill.slips) {
      const meant = target.dish;
      const others = rules.menu.filter((dish) => dish !== meant);
      target = { type: 'counter', dish: randomChoice(random, others) };
    }
    yield { steps: Math.round(skill.reaction * STEPS_PER_SECOND) };
    const route = routeTo(rules, player, target);
    yield { steps: Math.ceil(routeLength(player, route) / rules.pace) + route.length - 1, click: target };
  }
}

/** Fills the tray for whoever has waited longest, then delivers it. */
function chooseTarget(rules: DayRules, { player, customers }: Shift, traySize: number): Target | null {
  const waiting = customers.filter(({ phase }) => phase === 'waiting').sort((a, b) => b.steps - a.steps);
  const spare = [...player.tray];
  const missing: MenuItem[] = [];
  const deliveries: Target[] = [];
  for (const { wanted, table } of waiting) {
    for (const dish of wanted) {
      if (spare.includes(dish)) {
        spare.splice(spare.indexOf(dish), 1);
        deliveries.push({ type: 'table', table });
      } else missing.push(dish);
    }
  }

  const awayFrom = (target: Target) => distance(player, placeOfTarget(rules, target));
  const nearest = (targets: Target[]) => targets.sort((a, b) => awayFrom(a) - awayFrom(b))[0];
  const room = traySize - player.tray.length;
  const pickUp = nearest(missing.slice(0, room).map((dish) => ({ type: 'counter', dish })));
  const delivery = nearest(deliveries);
  if (pickUp && (!delivery || player.facing === 'up')) return pickUp;
  return delivery ?? (missing.length > 0 ? { type: 'bin' } : null);
}
