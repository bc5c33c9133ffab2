import { minuteOfDay } from '../clock';
import type { CharacterId } from '../content/characters';
import type { DishId } from '../content/dishes';
import type { Point } from '../content/room';
import { SIGN_STEPS, STRIDE_STEPS } from '../content/timing';
import { fullPatience, placeOf } from '../customers';
import { newDishOn, starScores, starsFor } from '../days';
import type { Facing } from '../movement';
import { placeOfTarget } from '../player';
import { scoreForWait, TOP_SCORE } from '../scoring';
import { targetInReach } from '../serving';
import type { Customer, Shift, Target } from '../shift-state';
import type { Cafe } from '../state';

interface WalkerView extends Point {
  facing: Facing;
  /** Which foot is forward: 0 for neither. */
  stride: 0 | 1 | 2;
}

export interface CustomerView extends WalkerView {
  character: CharacterId;
  table: number;
  phase: Customer['phase'];
  steps: number;
  /** What their bubble shows: nothing, unless they are seated and waiting. */
  order: DishId[];
  served: DishId[];
  /** From 1 down to 0. */
  patience: number;
  /** Whether serving them now would still earn the top score. */
  fresh: boolean;
  walkedOut: boolean;
}

export interface ShiftView {
  day: number;
  relaxed: boolean;
  paused: boolean;
  steps: number;
  showsSign: boolean;
  newDish: DishId | null;
  /** After midnight. */
  minute: number;
  score: number;
  stars: number;
  starScores: number[];
  player: WalkerView & { tray: DishId[]; trayUp: boolean; errands: Point[] };
  inReach: Target | null;
  customers: CustomerView[];
}

export function viewShift(cafe: Cafe, shift: Shift): ShiftView {
  const { day, relaxed, paused, steps, player, tally } = shift;
  return {
    day,
    relaxed,
    paused,
    steps,
    showsSign: steps < SIGN_STEPS,
    newDish: newDishOn(day),
    minute: minuteOfDay(shift),
    score: tally.score,
    stars: starsFor(day, tally.score),
    starScores: starScores(day),
    player: {
      x: player.x,
      y: player.y,
      facing: player.facing,
      stride: player.walking > 0 ? strideAt(player.walking - 1) : 0,
      tray: [...player.tray],
      trayUp: player.walking > 0 || player.tray.length > 0,
      errands: player.errands.map(placeOfTarget),
    },
    inReach: targetInReach(shift),
    customers: shift.customers.map((customer) => viewCustomer(cafe, customer)),
  };
}

function viewCustomer(cafe: Cafe, customer: Customer): CustomerView {
  const { character, table, phase, steps } = customer;
  return {
    ...placeOf(customer),
    stride: phase === 'entering' || phase === 'leaving' ? strideAt(steps) : 0,
    character,
    table,
    phase,
    steps,
    order: phase === 'waiting' ? [...customer.wanted] : [],
    served: [...customer.served],
    patience: Math.min(1, customer.patience / fullPatience(cafe, character)),
    fresh: phase === 'waiting' && scoreForWait(steps) === TOP_SCORE,
    walkedOut: phase === 'leaving' && customer.wanted.length > 0,
  };
}

function strideAt(steps: number): 1 | 2 {
  return Math.floor(steps / STRIDE_STEPS) % 2 === 0 ? 1 : 2;
}
