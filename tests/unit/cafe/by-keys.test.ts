import { expect, test } from 'vitest';
import { DAY_EVENT_IDS } from '../../../shared/cafe/content/day-events';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { TWIST_IDS } from '../../../shared/cafe/content/twists';
import { nearestOfEight, walker } from '../../e2e/cafe/hands';
import { waiterWith } from '../../e2e/cafe/waiter';
import { weekShift } from './week-shift';

const MORNING = 60 * STEPS_PER_SECOND;

/** The dishes served in a relaxed morning, at a tier with tea to brew and croissants to bake. */
async function dishesServed(twist, handFor) {
  const turn = TWIST_IDS.indexOf(twist);
  const game = weekShift([twist], {
    floorPlan: FLOOR_PLAN_IDS[turn % FLOOR_PLAN_IDS.length],
    event: DAY_EVENT_IDS[turn % DAY_EVENT_IDS.length],
    tier: 7,
    owned: { relaxed: true },
  });
  const held = { x: 0, y: 0 };
  const pass = (steps, input = {}) => (game.step(steps, { ...held, ...input }), game.view());
  await waiterWith(pass, handFor({ ...game, pass, held })).work(({ shift }) => shift.steps > MORNING);
  return game.shift.tally.dishes;
}

const clicks = (game) => (target) => (game.click(target), game.view());
const keys = ({ pass, held }) =>
  walker(
    pass,
    (heading) => Object.assign(held, nearestOfEight(heading)),
    () => pass(1, { use: true }),
  );

test.each(TWIST_IDS)('under %s, arrows and Space serve nearly as much as clicks do', async (twist) => {
  const byClicks = await dishesServed(twist, clicks);
  expect(byClicks).toBeGreaterThan(5);
  expect(await dishesServed(twist, keys)).toBeGreaterThanOrEqual(0.7 * byClicks);
});
