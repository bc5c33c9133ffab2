import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../shared/basics/time';
import { DISTRICTS_ACHIEVEMENTS } from '../../../shared/districts/achievements';
import { districtBenefits } from '../../../shared/districts/benefits';
import { FAMILY_IDS } from '../../../shared/districts/content/families';
import { districtName } from '../../../shared/districts/words/names';
import { surveyDistricts } from '../../../shared/game/district-survey';
import { viewDistrictsIn } from '../../../shared/game/districts';
import { introduceNext, meet } from '../../../shared/game/introductions';
import { askTown } from '../../../shared/game/queries';
import { viewGame, viewTotals } from '../../../shared/game/view';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import { figuresOf } from '../../../shared/town/figures';
import { isAutomated } from '../../../shared/town/scoring/neighbours';
import { RELEASED_SAVES, releasedText } from '../../fixtures/released';
import { say } from '../english';
import { act, attempt, reloaded, wait } from '../game/games';
import { refusalOf } from '../refusals';
import { gameWith, thinlyStaffed } from './towns';

const surveyOf = (rows, options?) => surveyDistricts(gameWith(rows, options).career.town);
const rateOf = (game) => Number(viewTotals(game).donutsPerSecond);
const prestigeOf = (game) => figuresOf(game.career.town).score.prestigePerRound;
const namesIn = (game) =>
  game.career.districts.named.map(({ family, name, members }) => [family, name, members.length]);

function newsOf(game, action) {
  const news = [];
  act(game, 'town', action, ({ place, event }) => place === 'districts' && news.push(event.type));
  return news;
}

describe('a district', () => {
  it.each([
    ['three are too few', ['CCC'], 0],
    ['four in a row score one each', ['CCCC'], 4],
    ['corners do not join', ['CC..', '..CC'], 0],
    ['an un-manned building is a gap', ['CCcCC'], 0],
    ['so is another family’s', ['CCBCC'], 0],
    ['a square adds its skill', ['CC', 'CC'], 4 + 6],
    ['squares overlap', ['CCC', 'CCC', 'CCC'], 9 + 4 * 6],
    ['districts of one family add up', ['CC.CC', 'CC.CC'], 20],
    ['opposite edges do not meet', ['..............CC', 'CC..............'], 0],
  ])('%s', (_, rows, points) => {
    expect(surveyOf(rows).points.corporate).toBe(points);
  });

  it('counts an automated building as skill 5, and rounds each square down', () => {
    expect(surveyOf(['Bw', 'ww'], { skill: 10 }).points.basic).toBe(4 + 6);
  });

  it('adds 1% for two points, or for four if Basic, up to 100%', () => {
    expect(surveyOf(['CCBB', 'CCBB']).speeds).toMatchObject({ corporate: 5, basic: 2, service: 0 });
    expect(surveyOf(Array(6).fill('CCCCCC'), { skill: 10 }).speeds.corporate).toBe(100);
  });

  it('speeds up its own machines alone, and is named in Stats', () => {
    const [plain, paved] = [
      ['CC', 'Cc'],
      ['CC', 'CC'],
    ].map((rows) => viewGame(gameWith(rows), 'kitchen', { screen: 'stats' }).opened.view);
    const ratios = paved.producers.map(({ id, donutsPerSecond }, index) => [
      id,
      +(donutsPerSecond / plain.producers[index].donutsPerSecond).toFixed(6),
    ]);
    expect(ratios.filter(([, ratio]) => ratio !== 1)).toEqual([
      ['conveyor', 1.05],
      ['robot', 1.05],
    ]);
    expect(paved.benefits.map(({ id }) => id)).toEqual(['corporate-districts']);
  });

  it('speaks only of the machines that a Kitchen has', () => {
    const speeds = Object.fromEntries(FAMILY_IDS.map((family) => [family, 10]));
    expect(districtBenefits(speeds, ['robot']).map(({ kitchen }) => kitchen[0].producers)).toEqual([
      ['autoClicker'],
      ['robot'],
    ]);
  });
});

describe('seating the workers', () => {
  function slowingsFrom(game, type) {
    const told = [];
    act(game, 'town', { type }, ({ event }) => event.type === 'kitchenSlowed' && told.push(event.percent));
    return told;
  }

  it('tells what a Best assignment has cost the Kitchen, once, and an undo gives it back', () => {
    const game = thinlyStaffed();
    const before = rateOf(game);
    const told = slowingsFrom(game, 'assignBest');
    expect(told).toEqual([Math.round(100 * (1 - rateOf(game) / before))]);
    expect(slowingsFrom(game, 'assignBest')).toEqual([]);
    act(game, 'town', { type: 'undo' });
    expect(rateOf(game)).toBe(before);
  });

  it('costs the Kitchen nothing to fill the empty slots', () => {
    const game = thinlyStaffed();
    const [rate, prestige] = [rateOf(game), prestigeOf(game)];
    expect(slowingsFrom(game, 'seatBench')).toEqual([]);
    expect(rateOf(game)).toBeGreaterThanOrEqual(rate);
    expect(prestigeOf(game)).toBeGreaterThan(prestige);
  });
});

describe('names', () => {
  it('are announced as a district forms and breaks up, but not as it grows', () => {
    const game = gameWith(['CCC.C', '....C']);
    expect(newsOf(game, { type: 'move', id: 4, x: 3, y: 0 })).toEqual(['districtFormed']);
    expect(newsOf(game, { type: 'move', id: 5, x: 0, y: 1 })).toEqual([]);
    expect(newsOf(game, { type: 'bench', worker: 11 })).toEqual(['districtLost']);
    expect(newsOf(game, { type: 'undo' })).toEqual(['districtFormed']);
  });

  it('stay with the larger part of a split, and of a merger', () => {
    const game = gameWith(['CC.CC', 'CC.CC', '...CC', '.....', 'C']);
    expect(namesIn(game)).toEqual([
      ['corporate', 0, 6],
      ['corporate', 1, 4],
    ]);
    act(game, 'town', { type: 'move', id: 11, x: 2, y: 0 });
    expect(namesIn(game)).toEqual([['corporate', 0, 11]]);
    act(game, 'town', { type: 'sell', id: 11 });
    expect(namesIn(game)).toEqual([
      ['corporate', 0, 6],
      ['corporate', 1, 4],
    ]);
  });

  it('never run out', () => {
    const names = FAMILY_IDS.flatMap((family) =>
      Array.from({ length: 64 }, (_, name) => say(districtName({ family, name }))),
    );
    expect(new Set(names).size).toBe(names.length);
  });

  it('are saved, and refused if two districts share one', () => {
    const game = gameWith(['CC.CC', 'CC.CC']);
    expect(reloaded(game).career.districts).toEqual(game.career.districts);
    const save = toSave(game);
    save.career.districts.named[1].name = 0;
    expect(say(refusalOf(() => readSave(JSON.stringify(save))).reason)).toContain('same name');
  });
});

const anyRows = fc.array(
  fc.string({ unit: fc.constantFrom(...'CCCCBBBcUwS.'.split('')), minLength: 4, maxLength: 4 }),
  { minLength: 4, maxLength: 4 },
);
const [anyId, anyLot] = [fc.integer({ min: 1, max: 14 }), { x: fc.nat(4), y: fc.nat(4) }];
const anyType = fc.constantFrom('big-office', 'windmill', 'garage');
const anyPlan = fc.oneof(
  fc.record({ type: fc.constant('place'), building: anyType, ...anyLot }),
  fc.record({ type: fc.constant('replace'), building: anyType, id: anyId }),
  fc.record({ type: fc.constant('move'), id: anyId, ...anyLot }),
  fc.record({ type: fc.constant('sell'), id: anyId }),
);

describe('what is promised', () => {
  it('by a plan’s preview is what the Kitchen gets, at once and once manned', () => {
    let changes = 0;
    fc.assert(
      fc.property(anyRows, anyPlan, (rows, plan) => {
        const game = gameWith(rows);
        const [before, preview] = [rateOf(game), askTown(game, { type: 'preview', plan })];
        if (!attempt(game, { place: 'town', action: plan })) return;
        expect((rateOf(game) / before - 1) * 100).toBeCloseTo(preview.trade.kitchenPercent, 8);
        changes += Number(preview.trade.kitchenPercent !== 0);
        if (!preview.tradeOnceManned) return;
        const { worker, subject } = preview.onceManned;
        act(game, 'town', { type: 'assign', worker, building: subject.building.id, slot: 0 });
        expect((rateOf(game) / before - 1) * 100).toBeCloseTo(preview.tradeOnceManned.kitchenPercent, 8);
      }),
      { numRuns: 120 },
    );
    expect(changes).toBeGreaterThan(10);
  });

  it('by each suggested step is what both sides get, and the steps come to an end', () => {
    fc.assert(
      fc.property(anyRows, fc.constantFrom('basic', 'corporate'), (rows, family) => {
        const game = gameWith(rows);
        for (let taken = 0; ; taken += 1) {
          const { steps, families } = viewDistrictsIn(game.career, family);
          const [step] = steps;
          if (!step) {
            const { working, points } = families.find((one) => one.family === family);
            expect(working < 4 || points > 0).toBe(true);
            return;
          }
          const before = rateOf(game);
          act(game, 'town', step.action);
          expect(prestigeOf(game)).toBe(step.prestigePerRound.after);
          expect((rateOf(game) / before - 1) * 100).toBeCloseTo(step.trade.kitchenPercent, 8);
          expect(rateOf(game)).toBeGreaterThanOrEqual(before);
          expect(taken).toBeLessThan(30);
        }
      }),
      { numRuns: 40 },
    );
  });
});

it('speeds up the Kitchen at the very round that a worker learns, however time is cut up', () => {
  const [long, short] = [0, 1].map(() => {
    const game = gameWith(['CCCTT', 'CCCTT', 'CCC..'], { skill: 1, level: 100 });
    game.career.cafe.manager = { worked: 0 };
    return game;
  });
  wait(long, 4 * DAY);
  for (let left = 4 * DAY; left > 0; left -= HOUR / 2) wait(short, HOUR / 2);
  expect(surveyDistricts(long.career.town).speeds.corporate).toBe(14);
  expect(
    long.career.kitchen.lifetimeDonuts
      .minus('1e30')
      .div(short.career.kitchen.lifetimeDonuts.minus('1e30'))
      .toNumber(),
  ).toBeCloseTo(1, 12);
  expect(long.career.districts).toEqual(short.career.districts);
});

it.each(RELEASED_SAVES)('leaves %s earning at least what it did', (name) => {
  const game = readSave(releasedText(name));
  const before = rateOf(game);
  meet(game.career, 'districts');
  expect(rateOf(game)).toBeGreaterThanOrEqual(before);
});

it('is introduced only to a town that could make one by moving', () => {
  const metBy = (rows) => {
    const game = gameWith(rows);
    meet(game.career, 'recipes');
    Object.assign(game.career, { districts: null, metAt: { recipes: 0, regulars: 0, wagers: 0 } });
    introduceNext(game, () => {});
    return game.career.districts !== null;
  };
  expect([metBy(['C.C.C.c']), metBy(['C.C.C.C'])]).toEqual([false, true]);
});

it('never suggests building on the ground that a resident wants left bare', () => {
  const game = gameWith(['CCCC', 'C.CC', 'CChC', 'CCCC']);
  const nextLot = () => viewDistrictsIn(game.career, 'corporate').nextLot;
  expect(nextLot()).toEqual({ x: 1, y: 1 });
  meet(game.career, 'regulars');
  game.career.regulars.chaptersRead.gardener = 2;
  game.career.regulars.homes.gardener = game.career.town.buildings.find(({ type }) => type === 'house').id;
  expect(nextLot()).toMatchObject({ x: 4 });
});

it('has no achievement that one town cannot earn', () => {
  const game = gameWith(Array(15).fill('BBBBUUUCCCSSSTTT'), { skill: 10, level: 100 });
  const { town } = game.career;
  const kin = BUILDING_TYPES.filter((type) => BUILDINGS[type].family === 'corporate' && !isAutomated(type));
  town.buildings = town.buildings.map((one) =>
    one.type === 'big-office' ? { ...one, type: kin[(one.x + one.y) % kin.length] } : one,
  );
  act(game, 'town', { type: 'move', id: 1, x: 1, y: 0 });
  expect(game.career.achievements).toEqual(
    expect.arrayContaining(DISTRICTS_ACHIEVEMENTS.map(({ id }) => id)),
  );
});

it('awards its achievements from the town as it stands', () => {
  const game = gameWith(['CCBBUUSSTT', 'CCBBUUSST.', '.........T'], { level: 30 });
  act(game, 'town', { type: 'move', id: 20, x: 9, y: 1 });
  expect(game.career.achievements).toEqual(expect.arrayContaining(['first-square', 'five-districts']));
  expect(game.career.achievements).not.toContain('full-district');
});
