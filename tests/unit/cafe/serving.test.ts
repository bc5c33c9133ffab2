import { describe, expect, test } from 'vitest';
import { BIN, FLOOR, STATIONS, TABLES } from './ordinary-room';
import { testShift } from './test-cafe';

function pressSpaceAt({ shift, step }, x, y = FLOOR.top) {
  Object.assign(shift.player, { x, y });
  step(0, { use: true });
}

describe('Space', () => {
  test.each([1, 2, 3])('at a counter picks up until a tray for %i is full', (traySize) => {
    const game = testShift({ traySize });
    for (let press = 0; press <= traySize; press++) pressSpaceAt(game, STATIONS.coffee.x);
    expect(game.shift.player.tray).toEqual(Array(traySize).fill('coffee'));
    expect(game.events.at(-1)).toEqual({ type: 'trayFull' });
  });

  test('at the bin empties the tray', () => {
    const game = testShift({ traySize: 2 });
    game.shift.player.tray = ['donut', 'coffee'];
    pressSpaceAt(game, BIN.x);
    expect(game.shift.player.tray).toEqual([]);
  });

  test('does nothing out of reach, or at an empty dome', () => {
    const game = testShift();
    pressSpaceAt(game, STATIONS.donut.x, FLOOR.top + 60);
    pressSpaceAt(game, STATIONS.pie.x);
    expect(game.events).toEqual([]);
    expect(game.shiftView().inReach).toBeNull();
  });

  test('has its target shown', () => {
    const { until, shiftView, seated, offer } = testShift();
    until(() => shiftView().inReach, { x: 0.2, y: -1 });
    expect(shiftView().inReach).toEqual({ type: 'counter', dish: 'coffee' });
    const { table } = seated();
    offer(table, []);
    expect(shiftView().inReach).toEqual({ type: 'table', table });
  });

  test('says what it would do, on the first day only', () => {
    const promptsOn = (day) => {
      const { shift, shiftView } = testShift({ day });
      return [
        [STATIONS.donut, []],
        [BIN, []],
        [BIN, ['donut']],
      ].map(([{ usedFrom }, tray]) => {
        Object.assign(shift.player, usedFrom, { tray });
        return shiftView().prompt;
      });
    };
    expect([1, 2].map(promptsOn)).toEqual([
      ['pickUp', null, 'bin'],
      [null, null, null],
    ]);
  });

  test('at a seated customer serves the matching dish, and clears the bubble', () => {
    const { seated, offer, shift, events, shiftView } = testShift();
    const { table, wanted } = seated();
    offer(table, wanted);
    expect(shift.player.tray).toEqual([]);
    expect(shiftView().score).toBe(100);
    expect(shiftView().customers[0]).toMatchObject({ order: [], served: wanted, phase: 'eating' });
    expect(events.at(-1)).toMatchObject({ type: 'served', table, points: 100 });
  });

  test.each([[['coffee']], [[]]])(
    'with %j does nothing for a donut order, and takes nothing from the bubble',
    (tray) => {
      const { seated, offer, shift } = testShift();
      const customer = Object.assign(seated(), { wanted: ['donut'] });
      const before = structuredClone([customer, shift.tally]);
      offer(customer.table, tray);
      expect([customer, shift.tally]).toEqual(before);
      expect(shift.player.tray).toEqual(tray);
    },
  );

  test('cannot serve somebody who is walking or eating', () => {
    const { until, offer, shift } = testShift();
    until(() => shift.customers.length > 0);
    const [customer] = shift.customers;
    const order = [...customer.wanted];
    const scoreAfterOfferingIn = (phase) => {
      until(() => customer.phase === phase);
      offer(customer.table, order);
      return shift.tally.score;
    };
    expect(['entering', 'waiting', 'eating', 'leaving'].map(scoreAfterOfferingIn)).toEqual([
      0, 100, 100, 100,
    ]);
  });

  test('cannot serve from across the room', () => {
    const game = testShift();
    const { table, wanted } = game.seated();
    game.shift.player.tray = [...wanted];
    pressSpaceAt(game, TABLES[table].x - 120, TABLES[table].y);
    expect(game.shift.tally.score).toBe(0);
  });
});

test.each([
  [0, 100],
  [300, 100],
  [301, 99],
  [750, 60],
  [1200, 20],
  [3000, 20],
])('a wait of %i steps scores %i', (wait, score) => {
  const { seated, until, offer, shift } = testShift({ relaxed: true });
  const customer = seated();
  until(() => customer.steps === wait);
  offer(customer.table, customer.wanted);
  expect(shift.tally.score).toBe(score);
  expect(shift.tally.delighted).toBe(Number(score === 100));
});

test('the serving that earns a star says so', () => {
  const starEventsFrom = (score) => {
    const { seated, offer, shift, events } = testShift();
    const { table, wanted } = seated();
    shift.tally.score = score;
    offer(table, wanted);
    return events.filter(({ type }) => type === 'starEarned').length;
  };
  expect([579, 580, 680].map(starEventsFrom)).toEqual([0, 1, 0]);
});

describe('an order of several dishes', () => {
  function bigOrder() {
    const game = testShift({ traySize: 3 });
    return { ...game, customer: Object.assign(game.seated(), { wanted: ['donut', 'donut', 'coffee'] }) };
  }

  test('can come in one trip, leaving other dishes on the tray', () => {
    const { offer, customer, shift } = bigOrder();
    offer(customer.table, ['coffee', 'croissant', 'donut']);
    expect([shift.tally.score, shift.player.tray, customer.wanted]).toEqual([200, ['croissant'], ['donut']]);
  });

  test('scores each dish as it comes, and each tops up patience', () => {
    const { offer, customer, shift, until } = bigOrder();
    offer(customer.table, ['donut']);
    until(() => customer.steps === 750);
    const before = customer.patience;
    offer(customer.table, ['coffee']);
    expect(shift.tally.score).toBe(160);
    expect(customer.patience).toBe(before + 0.4 * 24 * 60);
    expect(customer.phase).toBe('waiting');
  });

  test('keeps what it scored if the customer walks out half served', () => {
    const { offer, customer, finish, cafe } = bigOrder();
    offer(customer.table, ['donut']);
    finish();
    expect(cafe.receipt).toMatchObject({ score: 100, served: 0 });
  });
});

test('a gift comes now and then, and only at the top score', () => {
  const giftsAfter = (wait) =>
    Array.from({ length: 400 }, (_, seed) => {
      const { seated, step, offer, shift } = testShift({ seed });
      const { table, wanted } = seated();
      step(wait);
      offer(table, wanted);
      return shift.tally.gifts;
    }).filter(Boolean).length;
  expect(giftsAfter(300)).toBeGreaterThan(3);
  expect(giftsAfter(300)).toBeLessThan(25);
  expect(giftsAfter(301)).toBe(0);
});
