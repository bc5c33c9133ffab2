import { minuteOfDay, slowSpellsAt } from '../clock';
import type { CharacterId } from '../content/characters';
import type { DishId } from '../content/dishes';
import type { MenuItem } from '../content/menu-items';
import type { Point } from '../content/room';
import { STRIDE_STEPS } from '../content/timing';
import { fullPatience, grievanceOf, placeOf, waitingAt } from '../customers';
import type { DayRules } from '../day-rules';
import type { Grievance } from '../events';
import { isDuring, type Role } from '../house-rules';
import type { Facing } from '../movement';
import { dishesOf, showsOrder, waitOf } from '../orders';
import { paceOf } from '../player';
import { scoreForWait } from '../scoring';
import type { Customer, Shift, Target } from '../shift-state';
import type { Cafe } from '../state';
import { placeOfTarget, targetInReach } from '../targets';
import { viewScore, type ScoreView } from './score';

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
  /** What their bubble shows: up to four dishes, once they wait or, if they order ahead, as they walk in. */
  order: MenuItem[];
  served: MenuItem[];
  /** From 1 down to 0. */
  patience: number;
  /** Whether serving them now would still earn the top score. */
  fresh: boolean;
  walkedOut: boolean;
  /** The rest are there only when they apply. */
  leftBecause?: Grievance;
  role?: Role;
  /** Seated with no order showing: waiting to be asked, or listening to the busker. */
  silent?: 'unasked' | 'listening';
  /** On the way from one table to another. */
  dancing?: true;
  secondHelping?: true;
  /** On their loyalty card. */
  stamps?: number;
}

/** A dish that must be cooked. It waits to be started while both figures are 0. */
export interface PotView {
  dish: DishId;
  /** Above 0 while it cooks, and 1 once it is ready. */
  progress: number;
  /** Ready to be taken. */
  portions: number;
}

export type Prompt = 'pickUp' | 'bin' | 'serve';

export interface ShiftView extends ScoreView {
  day: number;
  relaxed: boolean;
  paused: boolean;
  steps: number;
  showsSign: boolean;
  teaches: boolean;
  newDish: DishId | null;
  /** After midnight. */
  minute: number;
  /** How far the player walks in one step, as things stand. */
  pace: number;
  /** How many steps they take to stop: none, unless they are on skates. */
  skidSteps: number;
  player: WalkerView & {
    tray: MenuItem[];
    /** Also on the tray, and still to be glazed. */
    plain?: MenuItem[];
    trayUp: boolean;
    errands: Point[];
    /** On skates: the heading that they are rolling along, and whether they are skidding to a stop. */
    drift?: Point;
    skidding?: true;
  };
  /** The links in the chain. */
  chain: number;
  pots: PotView[];
  /** The dish that the cat is sitting in front of. */
  cat: MenuItem | null;
  /** Whether the lights are out, the player's feet ache, and it is happy hour. */
  dark: boolean;
  tired: boolean;
  happyHour: boolean;
  inReach: Target | null;
  /** What Space would do, on a day that teaches. */
  prompt: Prompt | null;
  customers: CustomerView[];
}

export function viewShift(cafe: Cafe, shift: Shift, rules: DayRules): ShiftView {
  const { day, relaxed, paused, steps, player, tally } = shift;
  const inReach = targetInReach(rules, shift, cafe.traySize);
  const minute = minuteOfDay(rules, steps);
  const spells = slowSpellsAt(rules, steps);
  return {
    day,
    relaxed,
    paused,
    steps,
    showsSign: steps < rules.signSteps,
    teaches: rules.teaches,
    newDish: rules.newDish,
    minute,
    ...viewScore(rules.starScores, tally.score),
    pace: paceOf(rules, shift),
    skidSteps: rules.skidSteps,
    player: {
      x: player.x,
      y: player.y,
      facing: player.facing,
      stride: player.walking > 0 ? strideAt(player.walking - 1) : 0,
      tray: [...player.tray],
      trayUp: player.walking > 0 || player.tray.length > 0 || player.plain !== undefined,
      ...(player.plain && { plain: [...player.plain] }),
      ...(player.drift && { drift: { ...player.drift } }),
      ...((player.skidded !== undefined || (player.drift && player.walking === 0)) && { skidding: true }),
      errands: player.errands.map((errand) => placeOfTarget(rules, errand)),
    },
    chain: tally.chain ?? 0,
    pots: viewPots(rules, shift),
    cat: shift.cat ?? null,
    dark: spells.some(({ dark }) => dark),
    tired: spells.some(({ dark }) => !dark),
    happyHour: rules.bonuses.some((bonus) => bonus.on === 'spell' && isDuring(bonus.spell, minute)),
    inReach,
    prompt: rules.teaches && inReach ? promptAt(shift, inReach) : null,
    customers: shift.customers.map((customer) => viewCustomer(cafe, shift, rules, customer)),
  };
}

function viewPots(rules: DayRules, { pots, steps }: Shift): PotView[] {
  return dishesOf(rules).flatMap((dish) => {
    const [preparation, pot] = [rules.preparations[dish], pots?.[dish]];
    if (preparation?.kind !== 'cooked') return [];
    if (!pot) return { dish, progress: 0, portions: 0 };
    if (steps >= pot.readyAt) return { dish, progress: 1, portions: pot.portions };
    return { dish, progress: Math.max(0.01, 1 - (pot.readyAt - steps) / preparation.steps), portions: 0 };
  });
}

function promptAt(shift: Shift, target: Target): Prompt | null {
  const { tray } = shift.player;
  if (target.type === 'counter') return tray.length === 0 ? 'pickUp' : null;
  if (target.type === 'bin') return tray.length > 0 ? 'bin' : null;
  const customer = target.type === 'table' ? waitingAt(shift, target.table) : undefined;
  return customer?.wanted.some((dish) => tray.includes(dish)) ? 'serve' : null;
}

function viewCustomer(cafe: Cafe, shift: Shift, rules: DayRules, customer: Customer): CustomerView {
  const { character, table, phase, steps, role } = customer;
  const isShown = showsOrder(rules, customer);
  const walkedOut = phase === 'leaving' && customer.wanted.length > 0;
  const stamps = shift.stamps?.[character];
  const { x, y, facing } = placeOf(rules, customer);
  return {
    x,
    y,
    facing,
    stride: phase === 'entering' || phase === 'leaving' ? strideAt(steps) : 0,
    character,
    table,
    phase,
    steps,
    order: isShown ? [...customer.wanted] : [],
    served: [...customer.served],
    patience: Math.min(1, customer.patience / fullPatience(cafe, rules, character)),
    fresh: phase === 'waiting' && scoreForWait(rules.scoring, waitOf(customer)) === rules.scoring.top,
    walkedOut,
    ...(walkedOut && { leftBecause: grievanceOf(customer) }),
    ...(role && { role }),
    ...(phase === 'waiting' && !isShown && { silent: customer.unasked ? 'unasked' : 'listening' }),
    ...(customer.from !== undefined && { dancing: true }),
    ...(customer.seconds === 'ordered' && { secondHelping: true }),
    ...(stamps && { stamps }),
  };
}

function strideAt(steps: number): 1 | 2 {
  return Math.floor(steps / STRIDE_STEPS) % 2 === 0 ? 1 : 2;
}
