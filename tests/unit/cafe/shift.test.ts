import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISH_IDS } from '../../../shared/cafe/content/dishes';
import { ROOM } from '../../../shared/cafe/content/room';
import { gapTo } from '../../../shared/cafe/movement';
import { cafeSchema } from '../../../shared/cafe/state';
import { FLOOR, TABLES } from './ordinary-room';
import { testShift } from './test-cafe';

const tilt = fc.oneof(fc.constantFrom(-1, 0, 1), fc.double({ min: -1, max: 1, noNaN: true }));
const target = fc.oneof(
  fc.record({ type: fc.constant('counter'), dish: fc.constantFrom(...DISH_IDS.slice(0, 5), 'pie') }),
  fc.record({ type: fc.constant('table'), table: fc.nat(TABLES.length - 1) }),
  fc.constant({ type: 'bin' }),
  fc.record({ type: fc.constant('floor'), x: fc.nat(ROOM.width), y: fc.nat(ROOM.height) }),
);
const frame = fc.record({
  steps: fc.integer({ min: 0, max: 150 }),
  input: fc.oneof(
    { weight: 1, arbitrary: fc.record({ x: tilt, y: tilt, use: fc.boolean() }) },
    { weight: 3, arbitrary: fc.record({ click: target, use: fc.boolean() }) },
  ),
});
const setting = fc.record({
  seed: fc.nat(),
  day: fc.constantFrom(1, 1, 4, 30),
  traySize: fc.integer({ min: 1, max: 3 }),
  relaxed: fc.boolean(),
});

/** Plays random input, and hands `check` the game as it stands then. `watch` sees it after every step. */
function afterRandomPlay(check, watch = (_game) => {}) {
  fc.assert(
    fc.property(setting, fc.array(frame, { maxLength: 140, size: 'max' }), (options, frames) => {
      const game = testShift(options);
      for (const { steps, input } of frames) {
        for (let step = 0; step < steps && game.cafe.shift; step++) {
          game.step(1, step === 0 ? input : { ...input, use: false, click: undefined });
          watch(game);
        }
      }
      check(game, { options, frames });
    }),
    { numRuns: 80 },
  );
}

describe('whatever the player does', () => {
  test('no table holds two customers', () => {
    let fullHouses = 0;
    afterRandomPlay(
      () => {},
      ({ shift }) => {
        const tables = shift.customers.filter(({ phase }) => phase !== 'leaving').map(({ table }) => table);
        if (new Set(tables).size < tables.length) expect.fail(`Tables ${tables.join()} are taken`);
        fullHouses += Number(tables.length === TABLES.length);
      },
    );
    expect(fullHouses).toBeGreaterThan(0);
  });

  test('no order pays twice, and the shift pays once', () => {
    const ordered = new Map();
    let dishesServed = 0;
    afterRandomPlay(
      ({ finish, shift, events, context, view, step }) => {
        const orders = [...ordered];
        ordered.clear();
        finish();
        for (const [{ wanted, served }, order] of orders)
          expect([...wanted, ...served].map(String).sort()).toEqual(order.sort());
        const served = orders.flatMap(([customer]) => customer.served).length;
        const { score, total, stars } = view().menu.receipt;
        expect(shift.tally.dishes).toBeGreaterThanOrEqual(served);
        expect(score).toBe(events.reduce((sum, event) => sum + (event.points ?? 0), 0));
        expect(score).toBeLessThanOrEqual(shift.tally.dishes * 100);
        expect(() => step()).toRefuse('noShift');
        expect(context.purse.coins).toBe(total);
        expect(events.filter(({ type }) => type === 'shiftEnded')).toMatchObject([
          { type: 'shiftEnded', stars, coins: total },
        ]);
        dishesServed += served;
      },
      ({ shift }) => {
        for (const customer of shift.customers)
          if (!ordered.has(customer)) ordered.set(customer, [...customer.wanted]);
        let served = 0;
        for (const customer of ordered.keys()) served += customer.served.length;
        if (served !== shift.tally.dishes)
          expect.fail(`${shift.tally.dishes} dishes scored, but ${served} served`);
      },
    );
    expect(dishesServed).toBeGreaterThan(30);
  });

  test('they are never inside furniture, and can always reach every counter and table', () => {
    afterRandomPlay(
      ({ shift: { player } }) => {
        const goals = [
          ...DISH_IDS.map((dish) => ({ type: 'counter', dish })),
          ...TABLES.map((_, table) => ({ type: 'table', table })),
        ];
        for (const click of goals) {
          const walker = testShift({ day: 12 });
          Object.assign(walker.shift.player, { x: player.x, y: player.y });
          walker.step(4 * 60, { click });
          expect(walker.shift.player.errands).toEqual([]);
          if (click.dish) expect(walker.shiftView().inReach).toEqual(click);
          else expect(gapTo(walker.shift.player, TABLES[click.table])).toBeLessThan(12);
        }
      },
      ({ shift: { player } }) => {
        const { x, y } = player;
        const inRoom = x >= FLOOR.left && x <= FLOOR.right && y >= FLOOR.top && y <= FLOOR.bottom;
        if (!inRoom || TABLES.some((table) => gapTo(player, table) < -1e-6))
          expect.fail(`Stuck at ${x}, ${y}`);
      },
    );
  });

  test('no errand goes on for ever', () => {
    afterRandomPlay(({ cafe, shift, step }) => {
      for (let errand = 0; errand < 6 && cafe.shift; errand++) step(4 * 60);
      expect(cafe.shift ? shift.player.errands : []).toEqual([]);
    });
  });

  test('a save made at any moment opens, and plays on the same, in frames of any length', () => {
    afterRandomPlay(({ cafe }, { options, frames }) => {
      const replay = testShift(options);
      for (const { steps, input } of frames) {
        if (steps > 0 && replay.cafe.shift) replay.step(steps, input);
        Object.assign(replay.cafe, cafeSchema.parse(JSON.parse(JSON.stringify(replay.cafe))));
      }
      expect(replay.cafe).toEqual(cafe);
    });
  });
});
