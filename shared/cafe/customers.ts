import { memoize } from '../basics/memoize';
import { randomChoice } from '../basics/random';
import { CHARACTER_IDS, CHARACTERS, type CharacterId } from './content/characters';
import type { DishId } from './content/dishes';
import { DOOR, FLOOR, SEAT_SETBACK, TABLES, type Point } from './content/room';
import { EATING_STEPS, STEPS_PER_SECOND } from './content/timing';
import type { CafeContext } from './context';
import { menuOn, orderSize } from './days';
import type { Facing } from './movement';
import { alongRoute, findRoute, routeLength } from './routes';
import { tablesTaken, type Customer, type Shift } from './shift-state';
import { furniturePercent } from './shop';
import type { Cafe } from './state';

const FAVOURITE_ODDS = 3;

/** From the door to each seat, slipping in sideways between chair and table. */
const wayTo = memoize((index: number) => {
  const table = TABLES[index];
  if (!table) throw new Error(`There is no table ${index}`);
  const doormat = { x: DOOR.x, y: FLOOR.top + 30 };
  const seat = { x: table.x, y: table.y - SEAT_SETBACK };
  const route = [doormat, ...findRoute(doormat, [{ x: seat.x - 80, y: seat.y }]), seat];
  return { route, length: routeLength(DOOR, route) };
});

export function admitCustomer(cafe: Cafe, shift: Shift, arrival: number, context: CafeContext): void {
  const taken = tablesTaken(shift.customers);
  const free = [...TABLES.keys()].filter((table) => !taken.includes(table));
  if (free.length === 0) return;

  const turn = (shift.day - 1 + shift.tally.arrivals) % CHARACTER_IDS.length;
  const character = CHARACTER_IDS[turn] as CharacterId;
  const favourites: readonly DishId[] = CHARACTERS[character].favourites;
  const wanted = Array.from({ length: orderSize(shift.day, arrival) }, () =>
    randomChoice(cafe.random, menuOn(shift.day), (dish) => (favourites.includes(dish) ? FAVOURITE_ODDS : 1)),
  );
  const table = randomChoice(cafe.random, free);
  const patience = fullPatience(cafe, character);
  shift.customers.push({ character, table, phase: 'entering', steps: 0, patience, wanted, served: [] });
  shift.tally.arrivals += 1;
  context.emit({ type: 'doorBell' });
}

/** In steps. */
export function fullPatience(cafe: Cafe, character: CharacterId): number {
  const seconds = CHARACTERS[character].patience * (1 + furniturePercent(cafe, 'patience') / 100);
  return Math.round(seconds * STEPS_PER_SECOND);
}

export function stepCustomers(shift: Shift, context: CafeContext): void {
  for (const customer of shift.customers) stepCustomer(shift, customer, context);
  if (shift.customers.some(hasLeft))
    shift.customers = shift.customers.filter((customer) => !hasLeft(customer));
}

function stepCustomer(shift: Shift, customer: Customer, context: CafeContext): void {
  customer.steps += 1;
  if (customer.phase === 'entering' && hasWalkedAllTheWay(customer)) {
    beginPhase(customer, 'waiting');
    const { table, character, wanted } = customer;
    context.emit({ type: 'ordered', table, character, dishes: [...wanted] });
  } else if (customer.phase === 'waiting') {
    customer.patience = Math.max(0, customer.patience - 1);
    if (customer.patience > 0 || shift.relaxed) return;
    beginPhase(customer, 'leaving');
    shift.tally.walkOuts += 1;
    shift.tally.streak = 0;
    context.emit({ type: 'walkedOut', table: customer.table });
  } else if (customer.phase === 'eating' && customer.steps >= EATING_STEPS) {
    beginPhase(customer, 'leaving');
  }
}

export function beginPhase(customer: Customer, phase: Customer['phase']): void {
  customer.phase = phase;
  customer.steps = 0;
}

export function waitingAt(shift: Shift, table: number): Customer | undefined {
  return shift.customers.find((customer) => customer.table === table && customer.phase === 'waiting');
}

export function placeOf(customer: Customer): Point & { facing: Facing } {
  const { route } = wayTo(customer.table);
  if (customer.phase === 'leaving') {
    const [seat = DOOR, ...wayOut] = route.toReversed();
    return alongRoute(seat, [...wayOut, DOOR], distanceWalked(customer));
  }
  return alongRoute(DOOR, route, customer.phase === 'entering' ? distanceWalked(customer) : Infinity);
}

function distanceWalked(customer: Customer): number {
  return (customer.steps * CHARACTERS[customer.character].speed) / STEPS_PER_SECOND;
}

function hasWalkedAllTheWay(customer: Customer): boolean {
  return distanceWalked(customer) >= wayTo(customer.table).length;
}

function hasLeft(customer: Customer): boolean {
  return customer.phase === 'leaving' && hasWalkedAllTheWay(customer);
}
