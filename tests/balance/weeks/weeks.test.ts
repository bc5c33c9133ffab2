import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { WEEKS_ACHIEVEMENTS } from '../../../shared/weeks/achievements';
import { IMPROVEMENT_IDS } from '../../../shared/weeks/content/improvements';
import { highestOpenTier } from '../../../shared/weeks/reputation';
import { newWeeks } from '../../../shared/weeks/state';
import { CAREFUL, CASUAL } from '../cafe/players';
import { Playthrough } from '../playthrough';
import { cafeOnMeetingWeeks, climb, planAtRandom } from './climb';
import { fillDiary } from './diary-player';
import { inWeeks, weekIn } from './planner';
import { WeeksPlayer } from './player';
import { rulesOfWeeks } from './rules-known';

const SEEDS = [1, 2, 3];

describe('the manager alone', () => {
  it.each(SEEDS)('opens tier 5 within a fortnight, with no shift played: seed %i', (seed) => {
    const play = cafeOnMeetingWeeks(seed, 14);
    expect(climb(play, null).at(-1)).toBeGreaterThan(40);
    const { weeks, cafe, achievements } = play.game.career;
    expect([highestOpenTier(weeks!), cafe.records.shifts]).toEqual([5, undefined]);
    expect(achievements).toEqual(expect.arrayContaining(['managers-week', 'fifth-tier']));
  });

  it('gains a quarter more reputation in a week for thought than for drafting at random', () => {
    const reputation = (plan) =>
      sumOf(SEEDS, (seed) => climb(cafeOnMeetingWeeks(seed, 7), null, plan(seed)).at(-1)!);
    expect(reputation(() => undefined) / reputation(planAtRandom)).toBeGreaterThanOrEqual(1.25);
  });
});

it(
  'a careful simulated player opens the top tier, and can earn every achievement',
  () => {
    const play = cafeOnMeetingWeeks(1, 21);
    const { career } = play.game;
    climb(play, CAREFUL);
    expect(highestOpenTier(career.weeks!)).toBe(TOP_TIER);

    // The rest take only coins and time.
    const later = new Playthrough(play.game, DAY, []);
    career.coins = 1e7;
    for (const improvement of IMPROVEMENT_IDS.filter((id) => !career.weeks!.improvements.includes(id)))
      inWeeks(later, { type: 'buyImprovement', improvement });
    if (career.weeks!.week) inWeeks(later, { type: 'giveUpWeek' });
    for (const floorPlan of FLOOR_PLAN_IDS) {
      inWeeks(later, { type: 'beginWeek', tier: 1, floorPlan });
      fillDiary(later);
      later.wait(3 * HOUR);
      inWeeks(later, { type: 'finishWeek' });
    }
    expect(WEEKS_ACHIEVEMENTS.map(({ id }) => id).filter((id) => !career.achievements.includes(id))).toEqual(
      [],
    );
  },
  2 * MINUTE,
);

describe('what a simulated player is credited with', () => {
  it('is no decision once there is nothing to gain', () => {
    const play = cafeOnMeetingWeeks(1, 1);
    play.game.career.weeks!.bestStars = [10, 10, 10, 10, 5];
    expect(new WeeksPlayer(play, null).visit()).toEqual({ decisions: [], playedShift: false });
    expect(new WeeksPlayer(play, CASUAL).visit().decisions).toEqual(['twist']);
  });

  it('is no decision for working a day whose twist a save had already', () => {
    const play = cafeOnMeetingWeeks(1, 1);
    inWeeks(play, { type: 'beginWeek', tier: 1, floorPlan: 'sixTables' });
    inWeeks(play, { type: 'takeTwist', twist: weekIn(play).draft!.cards[0]!.twist });
    expect(new WeeksPlayer(play, CASUAL).visit()).toEqual({ decisions: [], playedShift: true });
    expect(weekIn(play).days[0]!.state).toBe('worked');
  });

  it('is no new rule for a tier that is only more of something', () => {
    const weeks = { ...newWeeks(1), bestStars: [10, 10], improvements: ['redeal' as const] };
    expect(rulesOfWeeks(weeks)).toEqual(['tier 2', 'improvement redeal']);
  });
});
