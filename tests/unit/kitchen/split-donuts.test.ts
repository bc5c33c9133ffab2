import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { HALF_IDS, SPLIT_IDS, SPLITS } from '../../../shared/kitchen/content/split-donuts';
import { viewSplitDonut } from '../../../shared/kitchen/views/split-donut';
import { act, busyGame, reloaded, wait } from '../game/games';
import { testKitchen, type Seed } from './test-kitchen';

const OWNED = { fryer: 2, glazer: 1 };

function catchMany(count: number, { caught = 20, ...seed }: Seed & { caught?: number }) {
  const test = testKitchen({ owned: OWNED, ...seed });
  for (let catches = 0; catches < count; catches++) {
    test.kitchen.golden = { waiting: 1, dueIn: MINUTE, caught };
    test.act({ type: 'catchGolden' });
  }
  return test;
}

it('deals none in the first hour, nor among the first dozen caught', () => {
  expect(catchMany(100, { timePlayed: HOUR - 1 }).kitchen.splitDonuts).toEqual([]);
  expect(catchMany(100, { timePlayed: DAY, caught: 11 }).kitchen.splitDonuts).toEqual([]);
});

it('deals each once to a player who never chooses, and plain ones after that', () => {
  const { kitchen, events } = catchMany(100, { timePlayed: HOUR });
  expect(kitchen.splitDonuts.toSorted()).toEqual(SPLIT_IDS.toSorted());
  expect(events.filter((event) => 'prize' in event && event.prize)).toHaveLength(97);
});

it('keeps one through a year, a retirement and a save, and lists it as ready', () => {
  const game = busyGame();
  game.career.kitchen.splitDonuts = ['ring-or-hole'];
  game.career.kitchen.branch.run.machines = { planet: 1 };
  meet(game.career, 'recipes');
  wait(game, 365 * DAY);
  act(game, 'kitchen', { type: 'retire' });
  expect(listReady(reloaded(game).career)).toContainEqual(
    expect.objectContaining({ opens: { screen: 'splitDonut', split: 'ring-or-hole' } }),
  );
});

it('gives one half only, of a donut that is waiting, and none in Classic', () => {
  const test = testKitchen({ splitDonuts: ['ring-or-hole', 'jam-or-custard'] });
  expect(() => test.act({ type: 'takeHalf', half: 'dunk' })).toRefuse('noSuchHalf');
  test.act({ type: 'takeHalf', half: 'ring' });
  expect(() => test.act({ type: 'takeHalf', half: 'hole' })).toRefuse('noSuchHalf');
  expect(test.career().splitDonuts).toEqual(['jam-or-custard']);
  const game = Object.assign(busyGame(), { playing: 'classic' });
  expect(() => act(game, 'kitchen', { type: 'takeHalf', half: 'jam' })).toRefuse('notInClassic');
});

it.each([
  ['jam', 0, { boost: 'quick-fingers', seconds: 10 }],
  ['custard', 0, { boost: 'slow-rise', seconds: 540 }],
  ['ring', 0, { item: 'fryer' }],
  ['hole', 0, { donuts: '2325' }],
  ['dunk', 5000, { donuts: '500' }],
  ['dunk', 1e9, { donuts: '5600' }],
  ['nibble', 0, { boost: 'sugar-rush', seconds: 45 }],
] as const)('%s, with %i in hand and 28 a second, gives %j', (half, donuts, prize) => {
  const test = testKitchen({ owned: OWNED, donuts, splitDonuts: [...SPLIT_IDS] });
  test.act({ type: 'takeHalf', half });
  expect(test.events).toEqual([{ type: 'halfTaken', half, prize }]);
});

it('makes what its figures promise, with any boosts running', () => {
  const secondsLeft = fc.integer({ min: 1, max: 60 }).map((seconds) => seconds * SECOND);
  const boosts = fc.dictionary(fc.constantFrom('sugar-rush', 'slow-rise', 'quick-fingers'), secondsLeft);
  fc.assert(
    fc.property(
      fc.constantFrom(...HALF_IDS),
      boosts,
      fc.nat(1e5),
      fc.boolean(),
      (half, running, donuts, clicks) => {
        const [taken, left] = [0, 1].map(() =>
          testKitchen({ owned: OWNED, donuts, boosts: { ...running }, splitDonuts: [...SPLIT_IDS] }),
        );
        const split = SPLIT_IDS.find((id) => SPLITS[id].halves.includes(half))!;
        const { worth } = viewSplitDonut(taken.kitchen, taken.context, split)!.halves.find(
          ({ id }) => id === half,
        )!;
        taken.act({ type: 'takeHalf', half });
        if ('price' in worth) {
          for (const { kitchen } of [taken, left]) kitchen.boosts = {};
          expect(+taken.core().donutsPerSecond - +left.core().donutsPerSecond).toBeCloseTo(
            +worth.addsPerSecond,
          );
          return;
        }
        const seconds = Math.max(0, ...Object.values(taken.kitchen.boosts)) / SECOND;
        for (const test of [taken, left]) {
          for (let second = 0; second < seconds; second++) {
            if (clicks) test.act({ type: 'click', times: 3 });
            test.wait(SECOND);
          }
        }
        expect(+taken.donuts() - +left.donuts()).toBeCloseTo(+(clicks ? worth.clicking : worth.idle), 3);
      },
    ),
    { numRuns: 24 },
  );
});
