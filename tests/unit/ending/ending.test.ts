import { describe, expect, test } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { FAREWELLS } from '../../../shared/ending/content/farewells';
import { writeEnding } from '../../../shared/ending/words/script';
import { viewEnding } from '../../../shared/game/ending';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { newGame } from '../../../shared/game/state';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { atTheEnding, inBranch, withRibbon } from '../../balance/branches/seed';
import { say } from '../english';
import { act, busyGame, START } from '../game/games';

const LONGEST_LINE = 170;

/** With no building, recipe or regular. */
const bareGame = () => atTheEnding(newGame(START, 1));

function fullGame() {
  const game = busyGame();
  const { career } = game;
  for (const system of ['recipes', 'regulars'] as const) meet(career, system);
  for (const site of ['castle', 'harbour', 'train', 'lodge'] as const) inBranch(game, site, { isNew: true });
  atTheEnding(game);
  act(game, 'town', { type: 'rename', name: 'Upper {Crust}' });
  Object.assign(career.recipes, { found: RECIPE_IDS.toReversed(), worn: 'jester' });
  career.regulars.chaptersRead = Object.fromEntries(CHARACTER_IDS.map((who) => [who, 5]));
  return game;
}

const passagesOf = ({ career }) => writeEnding(viewEnding(career));
const wordsOf = (passages) => passages.flatMap(({ lines }) => lines.map((line) => say(line.at(-1))));
const wordsIn = (game, shot) => wordsOf(passagesOf(game).filter((one) => one.shot === shot)).join('\n');

test('there is nothing to watch until the Moon has its ribbon, and then it can be watched for ever', () => {
  const game = inBranch(newGame(START, 1), 'moon', { isNew: true });
  const offered = () => listReady(game.career).find(({ id }) => id === 'ending')?.opens;
  expect([viewEnding(game.career), offered()]).toEqual([null, undefined]);

  withRibbon(game);
  expect([viewEnding(game.career).hasEnded, offered()]).toEqual([false, { screen: 'ending' }]);

  act(game, 'branches', { type: 'retireForGood' });
  expect([viewEnding(game.career).hasEnded, offered()]).toEqual([true, undefined]);
});

test('the shops come in the order opened, and one that is run again keeps its place and its best figure', () => {
  const game = fullGame();
  const shops = () => viewEnding(game.career).shops;
  const before = shops();
  expect(before.map(({ site }) => site)).toEqual(['home', 'castle', 'harbour', 'train', 'lodge', 'moon']);

  act(game, 'branches', { type: 'retireForGood' });
  act(game, 'branches', { type: 'openBranch', site: 'castle', twists: ['ships', 'route'] });
  expect(shops()).toEqual(before);
  game.career.kitchen.branch.donutsMade = new Amount('1e50');
  expect(shops()).toEqual(before.with(1, { ...before[1], donuts: '1e+50' }));
});

describe('the script', () => {
  test('names this player’s town, first building, first recipe and favourite', () => {
    const game = fullGame();
    expect(wordsIn(game, 'town')).toMatch(/Upper \{Crust\} has one building.*That Garage/s);
    expect(wordsIn(game, 'cake')).toMatch(
      /all 40 recipes.*Closing Time\. That was your first.*And Jester.*every one/s,
    );
    game.career.recipes.found.length = 38;
    expect(wordsIn(game, 'cake')).toContain('There are still 2 in my head');
  });

  test('makes do with an empty town and an empty book', () => {
    const game = bareGame();
    expect(wordsIn(game, 'town')).toContain('It is still a field');
    expect(wordsIn(game, 'cake')).toBe('');
  });

  test('has all eight speak, and gives away no story that is a chapter short', () => {
    const game = fullGame();
    Object.assign(game.career.regulars.chaptersRead, { bear: 4, granny: 0 });
    const farewells = passagesOf(game).filter(({ shot, cue }) => shot === 'party' && cue !== 'all');
    expect(Object.fromEntries(farewells.map(({ cue, lines }) => [cue, lines]))).toEqual(
      Object.fromEntries(
        CHARACTER_IDS.map((who) => [
          who,
          FAREWELLS[who][who === 'bear' || who === 'granny' ? 'untold' : 'told'],
        ]),
      ),
    );
  });

  test('has no line too long for the screen, and no straight quote', () => {
    const texts = [fullGame(), bareGame()].flatMap((game) => wordsOf(passagesOf(game)));
    expect(texts.filter((text) => text.length > LONGEST_LINE || /['"]/.test(text))).toEqual([]);
  });
});
