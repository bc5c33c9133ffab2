import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newRandom } from '../../../shared/basics/random';
import { applyCafeAction, startShiftOn } from '../../../shared/cafe/actions';
import { DAY_EVENT_IDS } from '../../../shared/cafe/content/day-events';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { TIERS, TOP_TIER } from '../../../shared/cafe/content/tiers';
import { TWIST_IDS } from '../../../shared/cafe/content/twists';
import { planOf, rulesIn } from '../../../shared/cafe/counter';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { failedCheck } from '../../../shared/cafe/shift-checks';
import { cafeSchema } from '../../../shared/cafe/state';
import { starScoresAt, termsSchema } from '../../../shared/cafe/terms';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { CASUAL, movesOf, workShift } from '../../balance/cafe/players';
import { testCafe } from './test-cafe';
import { PLAIN_TERMS, weekShift } from './week-shift';

const anyTerms = fc.record({
  floorPlan: fc.constantFrom(...FLOOR_PLAN_IDS),
  twists: fc.shuffledSubarray(TWIST_IDS, { minLength: 3, maxLength: 5 }),
  event: fc.constantFrom(...DAY_EVENT_IDS),
  tier: fc.integer({ min: 1, max: TOP_TIER }),
  weekday: fc.nat(4),
});
const anySetting = fc.record({
  seed: fc.nat(),
  special: fc.option(fc.constantFrom(...RECIPE_IDS), { freq: 2 }),
  owned: fc.record({ traySize: fc.integer({ min: 1, max: 3 }), relaxed: fc.boolean() }),
});
const tilt = fc.constantFrom(-1, 0, 0.4, 1);
const fumbles = fc.array(fc.record({ x: tilt, y: tilt, use: fc.boolean() }), { minLength: 1 });
const reopened = (cafe) => cafeSchema.parse(JSON.parse(JSON.stringify(cafe)));
// THOROUGH=1 tries far more terms, and looks after every single step.
const [RUNS, STRIDE] = process.env['THOROUGH'] ? [150, 1] : [6, 30];

test('under any terms, a shift passes its checks throughout, and plays on the same from a save', () => {
  fc.assert(
    fc.property(anyTerms, anySetting, fumbles, (terms, setting, keys) => {
      const [game, replay] = [1, 2].map(() => weekShift(terms.twists, { ...terms, ...setting }));
      let moves = 0;
      for (const { steps, click } of movesOf(game.cafe, game.rules, CASUAL, newRandom(setting.seed))) {
        const input = { x: 0, y: 0, click, ...(++moves % 9 === 0 && keys[moves % keys.length]) };
        for (let step = 0; step < steps && game.cafe.shift; step += STRIDE) {
          game.step(Math.min(STRIDE, steps - step), step === 0 ? input : { x: input.x, y: input.y });
          const failed = game.cafe.shift && failedCheck(game.shift, game.rules);
          if (failed) expect.fail(`${failed.id} at step ${game.shift.steps}`);
        }
        if (steps > 0 && replay.cafe.shift) replay.step(steps, input);
        if (moves % STRIDE === 0) Object.assign(replay.cafe, reopened(replay.cafe));
        if (moves % 20 === 0 && game.cafe.shift)
          expect(JSON.stringify(game.view()).length).toBeLessThan(5000);
      }
      expect([replay.cafe, replay.events]).toEqual([game.cafe, game.events]);
      const points = game.events.reduce((sum, event) => sum + (event.points ?? 0) - (event.fine ?? 0), 0);
      expect(game.cafe.receipt.score).toBe(points);
    }),
    { numRuns: RUNS },
  );
}, 280_000);

test('the order in which twists were taken makes no difference, and no twist, event or plan moves a star', () => {
  fc.assert(
    fc.property(anyTerms, (terms) => {
      const rules = rulesOf({ terms });
      expect(rulesOf({ terms: { ...terms, twists: terms.twists.toReversed() } })).toEqual(rules);
      expect(rulesOf({ terms: structuredClone(terms) })).toBe(rules);
      const { tier, weekday } = terms;
      expect(rules.starScores).toEqual(rulesOf({ terms: { ...PLAIN_TERMS, tier, weekday } }).starScores);
    }),
    { numRuns: 30 },
  );
});

test('each tier changes a rule of the one below, and asks for more', () => {
  const rulesAt = (tier) => ({
    ...rulesOf({ terms: { ...PLAIN_TERMS, tier } }),
    rotation: [],
    starScores: [],
  });
  expect(TIERS).toHaveLength(10);
  for (let tier = 2; tier <= TOP_TIER; tier++) {
    expect(rulesAt(tier)).not.toEqual(rulesAt(tier - 1));
    expect(starScoresAt({ tier, weekday: 0 })[2]).toBeGreaterThan(
      starScoresAt({ tier: tier - 1, weekday: 0 })[2],
    );
  }
});

test.each([
  { twists: ['busker', 'busker'] },
  { twists: TWIST_IDS.slice(0, 6) },
  { twists: ['nonsense'] },
  { tier: 0 },
  { tier: 11 },
  { weekday: 5 },
])('%j are no terms', (changed) => {
  expect(termsSchema.safeParse({ ...PLAIN_TERMS, ...changed }).success).toBe(false);
});

describe('a week’s shift', () => {
  test('pays, tells its terms and its tally, and leaves the days’ best scores alone', () => {
    const { cafe, send, context, terms, told, view } = weekShift(['busker'], {
      owned: { bestScores: [700] },
    });
    workShift(cafe, send, CASUAL, newRandom(1));
    const { score, stars, total, isNewBest, bestChain } = view().menu.receipt;
    expect(stars).toBe(starScoresAt(terms).filter((needed) => score >= needed).length);
    expect(told('shiftEnded')).toMatchObject([{ stars, coins: total, terms, tally: { score, bestChain } }]);
    expect(total).toBeGreaterThan(score / 10);
    expect([context.purse.coins, cafe.bestScores, isNewBest]).toEqual([total, [700], false]);
  });

  test.each(TWIST_IDS)('with %s can be worked in Relaxed mode, and nobody walks out', (twist) => {
    const event = DAY_EVENT_IDS[TWIST_IDS.indexOf(twist) % DAY_EVENT_IDS.length];
    const { cafe, send, terms } = weekShift([twist], { event, owned: { relaxed: true } });
    workShift(cafe, send, CASUAL, newRandom(1));
    expect(cafe.receipt.walkOuts).toBe(0);
    expect(cafe.receipt.score).toBeGreaterThan(starScoresAt(terms)[0]);
  });

  test('cannot begin during another', () => {
    const { cafe, context } = weekShift();
    expect(() => startShiftOn(cafe, PLAIN_TERMS, context)).toRefuse('shiftUnderWay');
  });

  test('is slower in Relaxed mode, has the special, and names those very rules in its view', () => {
    const special = RECIPE_IDS[0];
    const { rules, view, until, cafe, told } = weekShift(['glazing-bar'], {
      special,
      owned: { relaxed: true },
    });
    expect(rulesIn(view())).toBe(rules);
    expect(planOf(view())).toMatchObject({ glazer: expect.anything(), counter: { stations: 13 } });
    expect(until(() => !cafe.shift)).toBe((3 + 210) * 60);
    expect(told('walkedOut')).toEqual([]);
    expect(told('ordered').flatMap(({ dishes }) => dishes)).toContain(special);
  });

  test.each([
    ['notPreparedSo', ({ player }) => (player.plain = ['donut'])],
    ['notPreparedSo', (shift) => (shift.pots = { donut: { readyAt: 0, portions: 1 } })],
    ['notThatDay', (shift) => (shift.cat = 'donut')],
    ['notThatDay', ({ customers }) => (customers[0].from = 1)],
    ['notThatDay', ({ customers }) => (customers[0].seconds = 'due')],
    ['doesNotAddUp', ({ tally }) => (tally.chain = 3)],
    ['doesNotAddUp', ({ tally }) => (tally.guests = 2)],
  ])('is found out as %s when it has what its terms do not', (id, spoil) => {
    const { shift, rules, seated } = weekShift();
    seated();
    spoil(shift);
    expect(failedCheck(shift, rules)?.id).toBe(id);
  });
});

test('a shift saved by version 2 opens, and can be played to its end', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/saves/version-2.json', 'utf8'));
  const cafe = cafeSchema.parse(saved.career.cafe);
  const { context } = testCafe();
  const send = (action) => applyCafeAction(cafe, action, context);
  const { score } = cafe.shift.tally;
  send({ type: 'resume' });
  workShift(cafe, send, CASUAL, newRandom(1));
  expect(cafe.receipt.score).toBeGreaterThan(score);
});
