import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/basics/time';
import { CHARACTER_IDS } from '../../shared/cafe/content/characters';
import { meet } from '../../shared/game/introductions';
import { newGame } from '../../shared/game/state';
import { INGREDIENT_IDS, INGREDIENTS } from '../../shared/recipes/content/ingredients';
import { WISHES } from '../../shared/regulars/content/wishes';
import { HIGHEST_LEVEL } from '../../shared/town/content/numbers';
import { prestigeForLevel } from '../../shared/town/levels';
import { Playthrough } from './playthrough';
import { visitBook } from './recipes/book-player';
import { visitRegulars } from './regulars-player';

/** A manager, every ingredient but the two that the stories give, and an empty House to suit each regular. */
function seededGame() {
  const game = newGame(0, 1);
  const { career } = game;
  meet(career, 'recipes');
  meet(career, 'regulars');
  career.cafe.manager = { worked: 0 };
  career.recipes.ingredients = INGREDIENT_IDS.filter((id) => !CHARACTER_IDS.includes(INGREDIENTS[id].source));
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

test('three visits a day and no shift played finish all forty chapters, a few at a time', () => {
  const play = new Playthrough(seededGame(), 125 * DAY, []);
  const people = () => play.open({ screen: 'regulars' }).people;
  /** For each regular, the day on which each chapter was read. */
  const days = CHARACTER_IDS.map(() => []);
  while (!play.isOver) {
    visitBook(play);
    for (const [at, { who, request }] of people().entries())
      if (request?.step === 'home')
        play.send({ place: 'regulars', action: { type: 'moveIn', who, building: at + 1 } });
    visitRegulars(play);
    for (const [at, { chaptersRead }] of people().entries())
      while (days[at].length < chaptersRead) days[at].push(play.now / DAY);
    play.wait(8 * HOUR);
  }

  const visits = days.flat();
  expect(visits).toHaveLength(40);
  expect(play.game.career.cafe.records.shifts).toBeUndefined();
  expect(
    Math.max(...visits.map((day) => visits.filter((other) => other === day).length)),
  ).toBeLessThanOrEqual(2);
  for (const who of ['bear', 'gardener']) expect(days[CHARACTER_IDS.indexOf(who)][1]).toBeLessThan(9);
  const inOrder = visits.toSorted((a, b) => a - b);
  expect(Math.max(...inOrder.slice(1).map((day, at) => day - inOrder[at]))).toBeLessThanOrEqual(9);
});
