import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newRandom, randomChoice, randomInteger } from '../../../shared/basics/random';
import { DAY_EVENT_IDS } from '../../../shared/cafe/content/day-events';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { TWIST_IDS } from '../../../shared/cafe/content/twists';
import { EVENT_COPY } from '../../../shared/weeks/content/paper/day-events';
import { HEADLINES } from '../../../shared/weeks/content/paper/headlines';
import { COUPLES, DAYS, SERVICE, VERDICTS } from '../../../shared/weeks/content/paper/lines';
import { TWIST_COPY } from '../../../shared/weeks/content/paper/twists';
import { BACK_ISSUES } from '../../../shared/weeks/content/tuning';
import { WEEKDAYS } from '../../../shared/weeks/content/weekdays';
import { dealWeek } from '../../../shared/weeks/deal';
import { viewReview } from '../../../shared/weeks/views/review';
import { say } from '../english';
import { reloaded } from '../game/games';
import { look, playWeek, weeksGame } from './test-weeks';

const played = (stars, more = {}) => ({
  by: 'player',
  stars,
  score: 1,
  served: 20,
  walkOuts: 0,
  bestChain: 5,
  ...more,
});
const managed = (stars) => ({ by: 'manager', stars, special: null });

function reviewOf(results, more = {}, pairings = []) {
  const days = results.map((result, day) => ({
    twist: TWIST_IDS[day],
    event: DAY_EVENT_IDS[day],
    result,
    tries: 1,
  }));
  return viewReview(
    { issue: 2, tier: 1, floorPlan: 'sixTables', previousBest: 0, dropped: null, days, ...more },
    { pairingsIn: () => pairings },
  );
}

function anyReview(seed, issue) {
  const random = newRandom(seed);
  const upTo = (most) => randomInteger(random, 0, most);
  const { hands, events } = dealWeek(random);
  const managers = upTo(2);
  const result = () =>
    upTo(1) < managers
      ? { ...managed(upTo(2)), special: upTo(1) ? 'first-snow' : null }
      : played(upTo(3), { walkOuts: upTo(1) * upTo(9), bestChain: upTo(upTo(40)) });
  return reviewOf(
    [],
    {
      issue,
      tier: 1 + upTo(9),
      floorPlan: randomChoice(random, FLOOR_PLAN_IDS),
      previousBest: upTo(15),
      dropped: upTo(4) ? null : hands[0][0],
      days: hands.map(([twist], day) => ({
        twist,
        event: events[day],
        result: result(),
        tries: upTo(9) ? 1 : 2,
      })),
    },
    [{ kind: seed % 2 ? 'helps' : 'hinders', twist: hands[3][0], other: { twist: hands[1][0] } }],
  );
}

const sentencesOf = ({ paragraphs }) => paragraphs.flatMap(({ items }) => items);
const isAmong = (lines) => (sentence) => lines.some(({ source }) => source === sentence.source);
/** The values of the sentence that the article took from these lines, if it took one. */
const told = (review, lines) => sentencesOf(review).find(isAmong(lines))?.values;

describe('the review', () => {
  it('names the best and worst days, with how each one’s event went', () => {
    const review = reviewOf([1, 3, 1, 0, 2].map((stars) => played(stars)));
    expect(told(review, DAYS.best)).toEqual({ day: WEEKDAYS[1], stars: 3 });
    expect(told(review, DAYS.worst)).toEqual({ day: WEEKDAYS[3], stars: 0 });
    expect(told(review, EVENT_COPY[DAY_EVENT_IDS[1]].well)).toBeDefined();
    expect(told(review, EVENT_COPY[DAY_EVENT_IDS[3]].badly)).toBeDefined();
  });

  it('tells of the longest chain, the walk-outs and the manager’s share', () => {
    const review = reviewOf([
      played(2, { walkOuts: 5 }),
      managed(2),
      played(2, { walkOuts: 6, bestChain: 14 }),
      managed(2),
      played(2),
    ]);
    expect(told(review, SERVICE.longChain)).toEqual({ day: WEEKDAYS[2], links: 14 });
    expect(told(review, SERVICE.manyWalkOuts)).toEqual({ served: 60, walkOuts: 11 });
    expect(told(review, SERVICE.someManager)).toEqual({ count: 2 });
    expect(told(review, VERDICTS.tierOpened)).toBeDefined();
  });

  it.each([
    [2, 'helps', [0, 3]],
    [1, 'hinders', [1, 2]],
  ])('at %i stars a day, writes up the twist that %s another', (stars, kind, days) => {
    const pair = (kind, first, second) => ({
      kind,
      twist: TWIST_IDS[second],
      other: { twist: TWIST_IDS[first] },
    });
    const pairings = [pair('helps', 0, 3), pair('hinders', 1, 2)];
    const review = reviewOf(Array(5).fill(played(stars)), {}, pairings);
    expect(review.paragraphs[0].items.at(-1)).toSatisfy(isAmong(COUPLES[kind]));
    for (const day of days)
      expect(told(review, TWIST_COPY[TWIST_IDS[day]].lines)).toEqual({ day: WEEKDAYS[day] });
  });

  it('makes up no chain or walk-out for a week that was all the manager’s', () => {
    const review = reviewOf(Array(5).fill(managed(1)));
    expect(told(review, SERVICE.allManager)).toBeDefined();
    expect(told(review, [...SERVICE.noChain, ...SERVICE.noWalkOuts])).toBeUndefined();
  });

  it.each([
    ['perfect', [3, 3, 3, 3, 3]],
    ['dismal', [0, 1, 0, 1, 1]],
    ['nearMiss', [2, 2, 1, 2, 2]],
    ['tierOpened', [2, 2, 2, 2, 2]],
    ['comeback', [0, 1, 1, 2, 3]],
    ['collapse', [3, 2, 1, 1, 0]],
  ])('has a %s headline for stars of %j', (news, stars) => {
    expect(reviewOf(stars.map((each) => played(each))).headline).toSatisfy(isAmong(HEADLINES[news]));
  });

  it('can be said for any week, and mentions only twists that were taken', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 500 }), (seed, issue) => {
        const review = anyReview(seed, issue);
        for (const phrase of [review.headline, ...review.paragraphs, review.elsewhere])
          expect(say(phrase)).toMatch(/^[^{}]+$/);
        const mentioned = TWIST_IDS.filter((twist) => told(review, TWIST_COPY[twist].lines));
        expect(mentioned).toHaveLength(2);
        expect(review.days.map(({ twist }) => twist)).toEqual(expect.arrayContaining(mentioned));
      }),
      { numRuns: 300 },
    );
  });

  it('does not read alike over twenty weeks', () => {
    const reviews = Array.from({ length: 20 }, (_, week) => anyReview(week, week + 1));
    const patterns = reviews.map((review) => sentencesOf(review).map(({ source }) => source));
    expect(new Set(reviews.map(({ headline }) => say(headline))).size).toBeGreaterThanOrEqual(12);
    expect(new Set(patterns.flat()).size).toBeGreaterThanOrEqual(patterns.flat().length / 2);
    for (const [week, lines] of patterns.slice(1).entries())
      expect(lines.filter((line) => patterns[week].includes(line))).toEqual([]);
  });

  it('is kept for a while as facts, and reads the same after a restart', () => {
    const game = weeksGame();
    for (let week = 0; week <= BACK_ISSUES; week++) playWeek(game, 1, [1, 2, 3, 0, week % 4]);
    expect(look(game).issues.map(({ issue }) => issue)).toEqual([9, 8, 7, 6, 5, 4, 3, 2]);
    expect(look(game, 1).review!.issue).toBe(9);
    expect(look(reloaded(game), 4).review).toEqual({ ...look(game, 4).review, issue: 4 });
    expect(JSON.stringify(game.career.weeks)).not.toContain(' ');
  });
});
