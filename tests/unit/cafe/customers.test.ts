import { expect, test } from 'vitest';
import { CHARACTER_IDS, CHARACTERS } from '../../../shared/cafe/content/characters';
import { distance, facingOf, gapTo, offset } from '../../../shared/cafe/movement';
import { DOOR, TABLES } from './ordinary-room';
import { testShift } from './test-cafe';

/** Everyone who comes in during a shift in which tables are always free. */
function arrivals(options) {
  const { cafe, shift, step } = testShift(options);
  const customers = [];
  while (cafe.shift) {
    step(60);
    customers.push(...shift.customers.splice(0));
  }
  return customers;
}

test('nobody comes in while every table is taken, even by somebody still walking to it', () => {
  const { until, shift, step, events } = testShift({ relaxed: true });
  until(() => shift.customers.length === 6);
  expect(shift.customers.map(({ table }) => table).sort((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 5]);
  step(600);
  step(600);
  expect(events.filter(({ type }) => type === 'doorBell')).toHaveLength(6);
});

test('a customer takes any free table', () => {
  expect(new Set(arrivals({}).map(({ table }) => table)).size).toBe(6);
  expect(arrivals({ seed: 1 }).map(({ table }) => table)).not.toEqual(
    arrivals({ seed: 2 }).map(({ table }) => table),
  );
});

test('characters come in a fixed rotation', () => {
  const characters = arrivals({}).map(({ character }) => character);
  expect(characters).toEqual(characters.map((_, index) => CHARACTER_IDS[index % CHARACTER_IDS.length]));
});

test('six or more characters differ in speed, patience and favourites', () => {
  const characters = Object.values(CHARACTERS);
  expect(characters.length).toBeGreaterThanOrEqual(6);
  for (const trait of ['speed', 'patience', 'favourites']) {
    expect(new Set(characters.map((character) => String(character[trait]))).size).toBe(characters.length);
  }
});

test('they order from the day’s menu, and their favourite most', () => {
  const customers = Array.from({ length: 30 }, (_, seed) => arrivals({ seed })).flat();
  expect(new Set(customers.flatMap(({ wanted }) => wanted))).toEqual(
    new Set(['donut', 'coffee', 'croissant']),
  );
  const coffeeShare = (who) => {
    const theirs = customers.filter(({ character }) => character === who);
    return theirs.filter(({ wanted }) => wanted[0] === 'coffee').length / theirs.length;
  };
  expect(coffeeShare('banker')).toBeGreaterThan(0.5);
  expect(coffeeShare('granny')).toBeLessThan(0.3);
});

test.each([...TABLES.keys()])(
  'the walk to table %i is steady, forwards and round the other tables',
  (table) => {
    const { until, shift, step, shiftView } = testShift();
    until(() => shift.customers.length > 0);
    shift.customers[0].table = table;
    const path = [shiftView().customers[0]];
    while (path.at(-1).phase === 'entering') {
      step();
      path.push(shiftView().customers[0]);
    }

    expect(path[0]).toMatchObject(DOOR);
    const pace = CHARACTERS.constable.speed / 60;
    const straight = path
      .slice(1)
      .map((to, index) => ({ from: path[index], to }))
      .filter(({ from, to }) => Math.abs(distance(from, to) - pace) < 1e-6);
    // All but the steps that cut a corner.
    expect(straight.length).toBeGreaterThan(path.length - 8);
    for (const { from, to } of straight) expect(to.facing).toBe(facingOf(offset(from, to)));
    const others = TABLES.filter((_, index) => index !== table);
    expect(Math.min(...path.flatMap((point) => others.map((other) => gapTo(point, other))))).toBeGreaterThan(
      -3,
    );

    expect(path.slice(0, -1).flatMap(({ order }) => order)).toEqual([]);
    expect(path.at(-1)).toMatchObject({
      x: TABLES[table].x,
      y: TABLES[table].y - 14,
      facing: 'down',
      stride: 0,
      order: [expect.any(String)],
    });
  },
);

test('a served customer eats for 5 s, frees the table and walks out of the door', () => {
  const { seated, offer, until, shift, shiftView } = testShift();
  const customer = seated();
  offer(customer.table, customer.wanted);
  expect(until(() => customer.phase === 'leaving')).toBe(300);

  let last;
  until(() => {
    if (!shift.customers.includes(customer)) return true;
    last = shiftView().customers[0];
  });
  expect(distance(last, DOOR)).toBeLessThan(4);
  expect(last.walkedOut).toBe(false);
});

test('a table is free as soon as its customer stands up', () => {
  const { until, shift, offer } = testShift({ relaxed: true });
  until(() => shift.customers.filter(({ phase }) => phase === 'waiting').length === 6);
  const [first] = shift.customers;
  offer(first.table, first.wanted);
  until(() => first.phase === 'leaving');
  expect(until(() => shift.tally.arrivals === 7)).toBeLessThan(6 * 60);
  expect(shift.customers.at(-1).table).toBe(first.table);
});

test('at empty patience they leave, and score nothing', () => {
  const { seated, until, step, shift, events, shiftView } = testShift();
  const customer = seated();
  expect(shiftView().customers[0].patience).toBe(1);
  step(12 * 30);
  step(12 * 30);
  expect(shiftView().customers[0].patience).toBe(0.5);
  expect(until(() => customer.phase === 'leaving')).toBe(12 * 60);
  expect(events).toContainEqual({ type: 'walkedOut', table: customer.table, because: 'neverServed' });
  expect(shift.tally.score).toBe(0);
  expect(shiftView().customers[0].walkedOut).toBe(true);
});

test('some furniture adds patience', () => {
  const { seated, until } = testShift({ furniture: ['stove', 'cat'] });
  const customer = seated();
  expect(until(() => customer.phase === 'leaving')).toBe(Math.round(24 * 60 * 1.1));
});

test('orders of several dishes start on day 4', () => {
  const sizes = (day) => new Set(arrivals({ day }).map(({ wanted }) => wanted.length));
  expect(sizes(3)).toEqual(new Set([1]));
  expect(sizes(4)).toEqual(new Set([1, 2]));
  expect(sizes(12)).toEqual(new Set([1, 2, 3]));
});
