import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/basics/time';
import type { EarthId } from '../../shared/branches/content/sites';
import { CHARACTER_IDS } from '../../shared/cafe/content/characters';
import { meet } from '../../shared/game/introductions';
import { newGame, type Career } from '../../shared/game/state';
import { WISHES } from '../../shared/regulars/content/wishes';
import { allChaptersRead } from '../../shared/regulars/progress';
import { HIGHEST_LEVEL } from '../../shared/town/content/numbers';
import { prestigeForLevel } from '../../shared/town/levels';
import { inBranches, withRibbon } from './branches/seed';
import { Playthrough } from './playthrough';
import { visitBook } from './recipes/book-player';
import { visitRegulars } from './regulars-player';

/** A manager, the ingredients of a wager and a commission, and an empty House to suit each regular. */
function seededGame() {
  const game = newGame(0, 1);
  const { career } = game;
  meet(career, 'recipes');
  meet(career, 'regulars');
  career.cafe.manager = { worked: 0 };
  career.recipes.ingredients.push('mint', 'blueberry');
  const houses = CHARACTER_IDS.map((_, at) => ({ type: 'house', x: 3 * (at % 4), y: at < 4 ? 0 : 6 }));
  const neighbours = CHARACTER_IDS.flatMap((who, at) =>
    WISHES[who]
      .filter(({ kind }) => kind === 'near')
      .map(({ types }) => ({ type: types[0], x: houses[at].x, y: houses[at].y + 1 })),
  );
  career.town.prestige = prestigeForLevel(HIGHEST_LEVEL);
  career.town.buildings = [...houses, ...neighbours].map((plot, at) => ({
    ...plot,
    id: at + 1,
    workers: [],
  }));
  return game;
}

/** Three visits a day and no shift played, with each branch opened on its day in place of months in the Kitchen. */
function playStories(order: EarthId[], firstDay: number, daysEach: number) {
  const sites = [...order, 'moon'];
  const play = new Playthrough(seededGame(), (firstDay + sites.length * daysEach) * DAY, []);
  const { career } = play.game;
  const people = () => play.open({ screen: 'regulars' }).people;
  /** For each regular and chapter: the day on which it was read, and how many branches had opened. */
  const readings = CHARACTER_IDS.map(() => []);
  let opened = 0;
  while (!play.isOver && !(opened === sites.length && isAllDone(career))) {
    if (play.now >= (firstDay + opened * daysEach) * DAY) {
      withRibbon(play.game);
      inBranches(play.game, { type: 'openBranch', site: sites[opened++], twists: ['ships', 'stair'] });
    }
    visitBook(play);
    for (const [at, { who, request }] of people().entries())
      if (request?.step === 'home')
        play.send({ place: 'regulars', action: { type: 'moveIn', who, building: at + 1 } });
    visitRegulars(play);
    for (const [at, { chaptersRead }] of people().entries())
      while (readings[at].length < chaptersRead) readings[at].push({ day: play.now / DAY, opened });
    play.wait(8 * HOUR);
  }
  return { career, readings };
}

const FOR_READING = [
  'first-chapter',
  'all-eight',
  'first-keepsake',
  'all-favours',
  'first-ending',
  'all-keepsakes',
  'all-endings',
];

function isAllDone({ recipes, regulars }: Career): boolean {
  return recipes.found.length === 40 && allChaptersRead(regulars) === 40;
}

// Each of the four comes once in each place. The paces run from the quickest that the game aims at to a slow one.
test.each([
  { order: ['harbour', 'lodge', 'train', 'castle'], firstDay: 28, daysEach: 25 },
  { order: ['castle', 'train', 'lodge', 'harbour'], firstDay: 21, daysEach: 26 },
  { order: ['lodge', 'harbour', 'castle', 'train'], firstDay: 21, daysEach: 20 },
  { order: ['train', 'castle', 'harbour', 'lodge'], firstDay: 35, daysEach: 40 },
])('every chapter and recipe comes before the ending, by way of $order', ({ order, firstDay, daysEach }) => {
  const { career, readings } = playStories(order, firstDay, daysEach);
  expect(readings.flat()).toHaveLength(40);
  expect(career.recipes.found).toHaveLength(40);
  expect(career.cafe.records.shifts).toBeUndefined();
  expect(career.achievements).toEqual(expect.arrayContaining(FOR_READING));
  for (const chapters of readings) expect(chapters[4].opened).toBeGreaterThanOrEqual(3);

  for (const who of ['bear', 'gardener']) expect(readings[CHARACTER_IDS.indexOf(who)][1].day).toBeLessThan(9);
  // Until the last chapters, which go by the branches, they come a few at a time and never far apart.
  const early = readings
    .flatMap((chapters) => chapters.slice(0, 4).map(({ day }) => day))
    .sort((a, b) => a - b);
  expect(Math.max(...early.map((day) => early.filter((other) => other === day).length))).toBeLessThanOrEqual(
    2,
  );
  expect(Math.max(...early.slice(1).map((day, at) => day - early[at]))).toBeLessThanOrEqual(9);
});
