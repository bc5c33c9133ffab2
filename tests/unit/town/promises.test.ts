import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { outcomesOf } from '../../../renderer/town/side/outcomes';
import { provisoFor } from '../../../renderer/town/words';
import { showAmount } from '../../../renderer/ui/numbers';
import { readSave } from '../../../shared/save/read';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import { releasedText } from '../../fixtures/released';
import { sayAll } from '../english';
import { actionFor, anyPlay, anyStep, attempt, copyOf, played } from './any-play';
import { testTown } from './test-town';

vi.stubGlobal('window', { bridge: { language: () => null } });

const PLANS = ['place', 'research', 'replace', 'replace', 'move', 'move', 'sell'];

/** Each town is built once, and then tried with several steps, each on a copy. */
function forAnyTown(kinds, check, numRuns = 30) {
  const steps = fc.array(anyStep(kinds), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(anyPlay, steps, fc.constantFrom(0, 300, 1e9, 1e9), (play, tried, coins) => {
      const game = played(play);
      game.context.purse.coins = coins;
      for (const step of tried) check(copyOf(game), actionFor(game, step), step);
    }),
    { numRuns },
  );
}

function expectForecast(forecast, before, after) {
  for (const total of ['prestigePerRound', 'giftBonusPercent', 'workerDiscountPercent']) {
    expect(forecast[total]).toEqual({ before: before[total], after: after[total] });
  }
  const foretold = [
    forecast.subject?.building,
    ...forecast.changes.map((change) => change.after),
    ...before.buildings,
  ];
  expect(after.buildings).toEqual(
    after.buildings.map(({ id }) => foretold.find((building) => building?.id === id)),
  );
}

/** The preview, and the panel's words for it, against the plan carried out. */
function expectPreviewKept(game, plan) {
  const before = game.view();
  const untouched = JSON.stringify([game.town, game.context.purse, game.events]);
  const preview = game.ask({ type: 'preview', plan });
  expect(JSON.stringify([game.town, game.context.purse, game.events])).toBe(untouched);
  expect(attempt(game, plan)).toBe(preview.possible);
  if (!preview.possible) return;

  const after = game.view();
  expectForecast(preview.result, before, after);
  const { sure } = outcomesOf(sayAll(preview), before);
  expect(sure.gain).toBe(after.prestigePerRound - before.prestigePerRound);
  const rows = { 'Town, each round': 'prestigePerRound', Coins: 'coins', 'Workers on the bench': 'onBench' };
  for (const [label, figure] of Object.entries(rows)) {
    const row = sure.totals.find((fact) => fact.label === label);
    expect(row?.value ?? showAmount(before[figure]), label).toBe(showAmount(after[figure]));
  }
  expect(preview.coins).toBe(after.coins - before.coins);
  expect(preview.bill.refund - preview.bill.price).toBe(preview.coins);
  const benched = after.workers.filter(({ post }, index) => !post && before.workers[index].post);
  expect(preview.whoIsBenched).toEqual(benched.map(({ id }) => id));
}

describe('in any town', () => {
  it('the preview equals the result', () => forAnyTown(PLANS, expectPreviewKept));

  it('what is hoped of a worker comes true with that worker', () => {
    forAnyTown(PLANS, (game, plan) => {
      const { onceManned } = game.ask({ type: 'preview', plan });
      if (!onceManned?.worker) return;
      const assign = {
        type: 'assign',
        worker: onceManned.worker,
        building: onceManned.subject.building.id,
        slot: 0,
      };
      if (plan.type === 'move') game.send(assign);
      const before = game.view();
      game.send(plan);
      if (plan.type !== 'move') game.send(assign);
      expectForecast(onceManned, before, game.view());
    });
  });

  it('a lot brings what it is rated at, taken or not', () => {
    forAnyTown(
      ['research', 'move'],
      (game, { type, id, building }, { second }) => {
        if (type === 'move' && !game.building(id)) return;
        const plan = type === 'move' ? { type, id } : { type, building };
        const ratings = game.ask({
          ...plan,
          type: type === 'move' ? 'lotsToMove' : 'lotsToPlace',
          takenToo: true,
        });
        const { x, y, gain, untilManned } = ratings[second % ratings.length];
        const before = game.view().prestigePerRound;
        const old = type === 'place' && game.town.buildings.find((one) => one.x === x && one.y === y);
        const action = old ? { type: 'replace', id: old.id, building } : { ...plan, x, y };
        const { onceManned } = game.ask({ type: 'preview', plan: action });
        if (!attempt(game, action)) return;
        expect(game.view().prestigePerRound - before).toBe(untilManned ?? gain);
        if (untilManned !== null) expect(onceManned.prestigePerRound.after - before).toBe(gain);
      },
      12,
    );
  });

  it('a card offers a replacement at the figures of its preview', () => {
    forAnyTown(
      ['replace'],
      (game, plan) => {
        const preview = game.ask({ type: 'preview', plan });
        if (!preview.possible) return;
        const { before, after } = (preview.onceManned ?? preview.result).prestigePerRound;
        expect(game.ask({ type: 'replacements', id: plan.id })).toContainEqual({
          type: plan.building,
          coins: preview.coins,
          gain: after - before,
          needsWorker: preview.onceManned !== null,
        });
      },
      6,
    );
  });

  it('taking, benching or dismissing a worker costs their building and the town what was shown', () => {
    forAnyTown(
      ['assign', 'assign', 'bench', 'dismiss'],
      (game, action) => {
        const before = game.view();
        const workplace = game.building(game.worker(action.worker).post?.building);
        const [preview] = game.ask({ type: 'staffing', options: [action] });
        expect(game.view()).toEqual(before);
        expect(attempt(game, action)).toBe(preview !== undefined);
        if (!preview) return;
        expect(preview.prestigePerRound).toEqual({
          before: before.prestigePerRound,
          after: game.view().prestigePerRound,
        });
        const { id, prestige, status } = game.building(workplace?.id) ?? {};
        expect(preview.workplace).toEqual(
          workplace
            ? { id, before: workplace.prestige, after: prestige, leftUnmanned: status === 'unmanned' }
            : null,
        );
      },
      12,
    );
  });

  it('a candidate costs and knows what their card says', () => {
    forAnyTown(
      ['hire'],
      (game, action) => {
        const { coins, hiring } = game.view();
        expect(attempt(game, action)).toBe(hiring.status === 'ready');
        if (hiring.status !== 'ready') return;
        expect(game.view().coins).toBe(coins - hiring.cost);
        expect(game.worker(action.candidate)).toMatchObject(
          hiring.candidates.find(({ id }) => id === action.candidate),
        );
      },
      10,
    );
  });

  it('a worker works at the skill offered, and learns in the rounds foretold', () => {
    forAnyTown(
      ['assign'],
      (game, action) => {
        const { worker, building, slot } = action;
        const slotsOf = () => game.ask({ type: 'building', id: building })?.slots ?? [];
        const skillIn = (index) => slotsOf()[index]?.fits.find((fit) => fit.worker === worker).skill;
        const offered = skillIn(slot);
        if (!attempt(game, action)) return;
        expect(skillIn(game.worker(worker).post.slot)).toBe(offered);

        const [lesson] = game.worker(worker).training;
        if (!lesson) return;
        game.play(lesson.rounds - 1);
        expect(game.worker(worker).skills[lesson.role]).toBe(lesson.skill - 1);
        game.play(1);
        expect(game.worker(worker).skills[lesson.role]).toBe(lesson.skill);
      },
      15,
    );
  });

  it('the next level comes in the round foretold, with its gift, its land and its bonus', () => {
    forAnyTown(
      ['assign'],
      (game, action) => {
        attempt(game, action);
        const { nextLevel, level, coins, mapSize } = game.view();
        if (!nextLevel?.rounds) return;
        game.play(nextLevel.rounds - 1);
        expect(game.view().level).toBe(level);
        game.play(1);
        expect(game.view()).toMatchObject({
          level: nextLevel.level,
          coins: coins + nextLevel.giftCoins,
          mapSize: nextLevel.mapSize ?? mapSize,
          kitchenBonusPercent: nextLevel.kitchenBonusPercent,
        });
      },
      15,
    );
  });

  it('a building that a level unlocks is in the shop, or says what else it needs', () => {
    for (const type of BUILDING_TYPES.filter((each) => BUILDINGS[each].level > 1)) {
      const { level } = BUILDINGS[type];
      const proviso = provisoFor(type, testTown({ level: level - 1 }).view());
      const { shop } = testTown({ level }).view();
      expect(
        shop.some((card) => card.type === type),
        type,
      ).toBe(proviso === null);
    }
  });

  it.each(['assignBest', 'seatBench'])(
    '%s never lowers prestige, and says what it gained and who is left',
    (type) => {
      fc.assert(
        fc.property(anyPlay, (play) => {
          const game = played(play);
          const before = game.view().prestigePerRound;
          game.send({ type });
          const { gain, onBench } = game.events.at(-1);
          expect(gain).toBeGreaterThanOrEqual(0);
          expect(game.view()).toMatchObject({ prestigePerRound: before + gain, onBench });
        }),
        { numRuns: 30 },
      );
    },
  );
});

describe('in the 180-day town of release 77a30dd', () => {
  const { town } = readSave(releasedText('day-180.json')).career;
  const open = () => testTown({ town: { ...town } });
  const { buildings } = open().view();
  const oneOfEachType = (status) => [
    ...new Map(buildings.filter((each) => each.status === status).map((each) => [each.type, each])).values(),
  ];

  it('the sale of any type of building tells how many go to the bench', () => {
    for (const { id } of oneOfEachType('manned')) expectPreviewKept(open(), { type: 'sell', id });
  });

  it('a manned building is replaced as previewed', () => {
    for (const { id, type } of oneOfEachType('manned').filter((_, index) => index % 4 === 0)) {
      const building = BUILDING_TYPES[(BUILDING_TYPES.indexOf(type) + 1) % BUILDING_TYPES.length];
      expectPreviewKept(open(), { type: 'replace', id, building });
    }
  });

  it('selling the Exhibition Hall benches its own staff', () => {
    const game = open();
    const { id } = buildings.find(({ type }) => type === 'exhibition-hall');
    for (const slot of [0, 1])
      game.send({ type: 'assign', worker: town.workers[slot].id, building: id, slot });
    expect(game.ask({ type: 'preview', plan: { type: 'sell', id } }).benched).toBeGreaterThanOrEqual(2);
    expectPreviewKept(game, { type: 'sell', id });
  });

  it('swapping an un-manned building with the best is headlined with the loss', () => {
    const [{ x, y }] = buildings.toSorted((first, second) => second.prestige - first.prestige);
    for (const { id } of oneOfEachType('unmanned').slice(0, 10))
      expectPreviewKept(open(), { type: 'move', id, x, y });
  });
});
