import * as z from 'zod';
import { hasRepeats } from '../basics/lists';
import { countSchema } from '../basics/schemas';
import { arrivalsSoFar, isClosingTime, POSSIBLE_ARRIVALS } from './clock';
import { CHARACTER_IDS } from './content/characters';
import { DISH_IDS } from './content/dishes';
import { COUNTER, FLOOR, ROOM, TABLES } from './content/room';
import { STRIDE_STEPS } from './content/timing';
import { LARGEST_ORDER, LAST_DAY, menuOn } from './days';
import { FACINGS, isOnFloor } from './movement';
import { LONGEST_ROUTE } from './routes';
import { TOP_SCORE } from './scoring';

export const MOST_ERRANDS = 6;
export const WALK_CYCLE_STEPS = 2 * STRIDE_STEPS;

export const daySchema = z.int().min(1).max(LAST_DAY);
const dishSchema = z.enum(DISH_IDS);
const dishesSchema = z.array(dishSchema).max(LARGEST_ORDER);
const tableSchema = countSchema.lt(TABLES.length);
const point = { x: z.number().min(0).max(ROOM.width), y: z.number().min(0).max(ROOM.height) };

/** Something to walk to, and to use on arriving. */
export const targetSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('counter'), dish: dishSchema }),
  z.strictObject({ type: z.literal('table'), table: tableSchema }),
  z.strictObject({ type: z.literal('bin') }),
  z.strictObject({ type: z.literal('floor'), ...point }),
]);
export type Target = z.output<typeof targetSchema>;

const playerSchema = z
  .object({
    ...point,
    facing: z.enum(FACINGS),
    /** Steps into the walk cycle; 0 when standing still. */
    walking: countSchema.max(WALK_CYCLE_STEPS),
    tray: dishesSchema,
    /** What has been clicked and not yet reached, and the way to the first of them. */
    errands: z.array(targetSchema).max(MOST_ERRANDS),
    route: z.array(z.object(point)).max(LONGEST_ROUTE),
  })
  .refine(isOnFloor, 'the player is not on the floor');
export type Player = z.output<typeof playerSchema>;

const customerSchema = z
  .object({
    character: z.enum(CHARACTER_IDS),
    table: tableSchema,
    phase: z.enum(['entering', 'waiting', 'eating', 'leaving']),
    /** Since this phase began. */
    steps: countSchema,
    /** Steps left before they walk out. */
    patience: countSchema,
    wanted: dishesSchema,
    served: dishesSchema,
  })
  .refine(({ wanted, served }) => wanted.length + served.length <= LARGEST_ORDER, 'the order is too large')
  .refine(
    ({ phase, wanted }) => phase === 'leaving' || (phase === 'eating') === (wanted.length === 0),
    'a customer eats when, and only when, their order is complete',
  );
export type Customer = z.output<typeof customerSchema>;

const tallySchema = z.object({
  score: countSchema,
  arrivals: countSchema.max(POSSIBLE_ARRIVALS),
  dishes: countSchema,
  /** Customers who got their whole order, and those who got it at the top score. */
  served: countSchema,
  delighted: countSchema,
  walkOuts: countSchema,
  gifts: countSchema,
  /** Customers delighted in a row. */
  streak: countSchema,
  bestStreak: countSchema,
});
type Tally = z.output<typeof tallySchema>;

export const shiftSchema = z
  .object({
    day: daySchema,
    relaxed: z.boolean(),
    paused: z.boolean(),
    steps: countSchema,
    player: playerSchema,
    customers: z.array(customerSchema).max(POSSIBLE_ARRIVALS),
    tally: tallySchema,
  })
  .refine((shift) => !isClosingTime(shift), 'the shift is already over')
  .refine(({ customers }) => !hasRepeats(tablesTaken(customers)), 'two customers share a table')
  .refine(({ day, player, customers }) => {
    const dishes = [...player.tray, ...customers.flatMap((customer) => customer.wanted)];
    return dishes.every((dish) => menuOn(day).includes(dish));
  }, 'a dish is not on that day’s menu')
  .refine(
    (shift) =>
      shift.tally.arrivals <= arrivalsSoFar(shift) &&
      shift.customers.every((customer) => customer.steps <= shift.steps) &&
      addsUp(shift.tally, shift.customers),
    'the shift’s tally does not add up',
  );
export type Shift = z.output<typeof shiftSchema>;

function addsUp(tally: Tally, customers: Customer[]): boolean {
  const unserved = customers.filter((customer) => holdsTable(customer) && customer.wanted.length > 0);
  const owed = unserved.flatMap((customer) => customer.wanted).length;
  return (
    customers.length <= tally.arrivals &&
    tally.served + tally.walkOuts + unserved.length <= tally.arrivals &&
    tally.dishes + owed <= tally.arrivals * LARGEST_ORDER &&
    tally.score <= tally.dishes * TOP_SCORE &&
    Math.max(tally.streak, tally.bestStreak, tally.gifts) <= tally.delighted &&
    tally.delighted <= tally.served
  );
}

export function tablesTaken(customers: Customer[]): number[] {
  return customers.filter(holdsTable).map(({ table }) => table);
}

function holdsTable(customer: Customer): boolean {
  return customer.phase !== 'leaving';
}

export function newShift(day: number, relaxed: boolean): Shift {
  const start = { x: COUNTER.left + COUNTER.width / 2, y: FLOOR.top + 70 };
  return {
    day,
    relaxed,
    paused: false,
    steps: 0,
    player: { ...start, facing: 'down', walking: 0, tray: [], errands: [], route: [] },
    customers: [],
    tally: {
      score: 0,
      arrivals: 0,
      dishes: 0,
      served: 0,
      delighted: 0,
      walkOuts: 0,
      gifts: 0,
      streak: 0,
      bestStreak: 0,
    },
  };
}
