import { randomChoice, randomFraction, type Random } from '../../../shared/basics/random';
import type { CafeAction } from '../../../shared/cafe/actions';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { rulesOf, trayCapacity, type DayRules } from '../../../shared/cafe/day-rules';
import { paceOf } from '../../../shared/cafe/player';
import { routeLength } from '../../../shared/cafe/routes';
import type { Target } from '../../../shared/cafe/shift-state';
import type { Cafe } from '../../../shared/cafe/state';
import { routeTo } from '../../../shared/cafe/targets';
import { nextClick } from './next-click';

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
  workShift(cafe, send, skill, random);
}

/** Plays the shift that is under way, of a day or of a week, until closing time. */
export function workShift(cafe: Cafe, send: Send, skill: Skill, random: Random): void {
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
    const { shift } = cafe;
    const { player } = shift;
    let target = player.errands.length === 0 && nextClick(rules, shift, trayCapacity(rules, cafe.traySize));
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
    const walk = Math.ceil(routeLength(player, route) / paceOf(rules, shift)) + route.length - 1;
    // A throw ends the walk early.
    yield { steps: target.type === 'table' && rules.throwRange > 0 ? 1 : walk, click: target };
  }
}
