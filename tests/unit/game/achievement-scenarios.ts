import { newRandom } from '../../../shared/basics/random';
import { DAY, SECOND } from '../../../shared/basics/time';
import { ribbonOf } from '../../../shared/branches/journey';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { starScoresOn } from '../../../shared/cafe/days';
import { triedBy } from '../../../shared/cafe/tastes';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { ingredientsOf, RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';
import { TASTES } from '../../../shared/regulars/content/tastes';
import { inBranch } from '../../balance/branches/seed';
import { CAREFUL, playShift } from '../../balance/cafe/players';
import { decide, grant, quietShop, readyToLeave, retire } from '../branches/shops';
import { giveRecipes } from '../cafe/special-game';
import { gameWith } from '../districts/towns';
import { giveLandmarks } from '../landmarks/raised';
import { testRegulars } from '../regulars/test-regulars';
import { begunGame, playDays, playFor, send, takeFirst, waitShifts } from '../weeks/test-weeks';
import { act, busyGame, wait } from './games';

const show = (game, ...arrangement) => act(game, 'recipes', { type: 'arrangeWindow', arrangement });
const serve = (game, recipe) => act(game, 'recipes', { type: 'chooseSpecial', recipe });
const moveIn = (game, who, building) => act(game, 'regulars', { type: 'moveIn', who, building });
const light = (game, id) => act(game, 'landmarks', { type: 'lightLandmarks', lit: [id] });

/** Every system has been met, every recipe found, and every regular has asked for a home. */
function wellOn(game = busyGame()) {
  const { career } = game;
  giveRecipes(career, RECIPE_IDS);
  for (const system of SYSTEM_IDS) meet(career, system);
  for (const who of CHARACTER_IDS)
    career.regulars.chaptersRead[who] = CHAPTERS[who].findIndex(({ request }) => request?.kind === 'home');
  return game;
}

function withLandmark(game, id, stage = 1) {
  giveLandmarks(wellOn(game).career, { [id]: stage });
  return game;
}

const finishWeek = (game) => send(game, 'finishWeek');

/** The recipe with the most ingredients that have yet to be tried by someone who cares about them. */
function mostTelling(cafe) {
  const untried = CHARACTER_IDS.flatMap((who) =>
    [...TASTES[who].likes, TASTES[who].dislikes].filter((id) => !triedBy(cafe, who).includes(id)),
  );
  const worth = (recipe) => untried.filter((id) => ingredientsOf(recipe).includes(id)).length;
  return RECIPE_IDS.toSorted((first, second) => worth(second) - worth(first))[0];
}

function handOver(game) {
  send(game, 'bookManager', { day: takeFirst(game) });
  waitShifts(game, 1);
}

/** For each id, or several with spaces between: a game that has yet to earn it, and what the player then does. */
export const SCENARIOS = {
  'house-style': [
    wellOn,
    (game) => {
      show(game, 'carousel');
      serve(game, 'carousel');
      act(game, 'recipes', { type: 'wear', recipe: 'carousel' });
    },
  ],
  moonlighting: [
    wellOn,
    (game) => {
      act(game, 'wagers', { type: 'takeOn', wager: 'small-oven' });
      act(game, 'wagers', { type: 'startClock' });
      act(game, 'cafe', { type: 'startShift', day: 1 });
      act(game, 'cafe', { type: 'resume' });
    },
  ],
  'window-for-all': [wellOn, (game) => show(game, 'old-faithful', 'night-shift', 'castaway')],
  'harmless-special': [wellOn, (game) => serve(game, 'still-life')],
  'strangers-on-show': [wellOn, (game) => show(game, 'old-faithful', 'night-shift', 'castaway', 'daydream')],
  'branches-on-show': [wellOn, (game) => show(game, 'lifebelt', 'red-sky', 'caterpillar', 'jester')],
  'sets-under-glass': [
    () => withLandmark(busyGame(), 'glasshouse'),
    (game) => {
      show(game, 'old-faithful', 'mud-pie', 'night-shift', 'sweetheart', 'first-snow');
      light(game, 'glasshouse');
    },
  ],
  'unlikely-neighbours': [
    () => wellOn(gameWith(['hhc', 'u..'])),
    (game) => [moveIn(game, 'bear', 1), moveIn(game, 'constable', 2)],
  ],
  'lived-in-district': [
    () => wellOn(gameWith(['HH', 'HB'])),
    (game) => ['bear', 'child', 'granny'].forEach((who, at) => moveIn(game, who, at + 1)),
  ],
  'painter-woken': [
    () => withLandmark(gameWith(['h']), 'clock-tower'),
    (game) => [moveIn(game, 'painter', 1), light(game, 'clock-tower')],
  ],
  'districts-in-earshot': [
    () => withLandmark(gameWith(['BBCC', 'BBCC', 'UU..', 'UU..']), 'clock-tower', 2),
    (game) => light(game, 'clock-tower'),
  ],
  'local-special': [() => inBranch(wellOn(), 'harbour', { isNew: true }), (game) => serve(game, 'lifebelt')],
  'branch-machine-doubled': [
    () => wellOn(gameWith(Array(6).fill('UUUUUU'), { skill: 7 })),
    (game) => inBranch(game, 'lodge'),
  ],
  'job-share': [
    begunGame,
    (game) => {
      for (let day = 0; day < 5; day++) {
        if (day % 2) handOver(game);
        else playFor(game, takeFirst(game), 1);
      }
      finishWeek(game);
    },
  ],
  'best-friday': [begunGame, (game) => [playDays(game, [1, 2, 2, 1, 3]), finishWeek(game)]],
  'five-specials': [
    () => wellOn(begunGame()),
    (game) => {
      for (const recipe of RECIPE_IDS.slice(0, 5)) {
        serve(game, recipe);
        handOver(game);
      }
      finishWeek(game);
    },
  ],
  candlelight: [
    () => {
      const game = begunGame();
      game.career.weeks.deal.events[0] = 'power-cut';
      return game;
    },
    (game) => [playDays(game, [3, 1, 1, 1, 1]), finishWeek(game)],
  ],

  'first-ribbon': [busyGame, (game) => inBranch(wellOn(game), 'harbour', { isNew: true })],
  'moon-branch': [readyToLeave, (game) => inBranch(game, 'moon', { isNew: true })],
  'beyond-the-ribbon': [
    () => quietShop('harbour'),
    (game) => {
      const { kitchen, branches } = game.career;
      kitchen.branch.donutsMade = kitchen.branch.donutsMade.plus(3 * ribbonOf(branches.here));
      wait(game, SECOND);
    },
  ],
  'retired-by-rule': [
    () => inBranch(readyToLeave(), 'harbour', { isNew: true }),
    (game) => {
      grant(game, 'leaving-date');
      decide(game, { type: 'setRetireAt', percent: 25 });
      wait(game, 20 * DAY);
    },
  ],
  'leg-up': [
    () => quietShop('lodge'),
    (game) => {
      // It takes the Robot Bakers or Conveyor Belts on the stove, which moves whenever Fred retires.
      const chain = ['volcano', 'robot', 'conveyor', 'fryer'];
      for (let kitchen = 0; kitchen < 10 && !game.career.achievements.includes('leg-up'); kitchen++) {
        for (let below = 0; below <= 7; below++) {
          const steps = Array.from({ length: 10 }, (_, step) => chain[step - below] ?? null);
          decide(game, { type: 'arrangeStair', steps });
          wait(game, SECOND);
        }
        retire(game);
      }
    },
  ],

  'ask-about-the-special made-to-measure the-usual just-how-i-like-it': [
    wellOn,
    (game) => {
      const { cafe, achievements } = game.career;
      const random = newRandom(1);
      cafe.bestScores = Array.from({ length: 11 }, (_, day) => starScoresOn(day + 1)[0]);
      const isDone = () => ['the-usual', 'just-how-i-like-it'].every((id) => achievements.includes(id));
      for (let shift = 0; shift < 100 && !isDone(); shift++) {
        serve(game, mostTelling(cafe));
        playShift(cafe, (action) => act(game, 'cafe', action), 12, CAREFUL, random);
      }
    },
  ],
  'way-ahead': [
    () => testRegulars({ read: { granny: 1, painter: 1, banker: 1, child: 1 } }).game,
    (game) => {
      game.career.recipes.found.push('carousel', 'early-bird', 'nest-egg', 'mud-pie');
      serve(game, 'mud-pie');
    },
  ],
  'tell-it-again': [
    () => testRegulars({ read: { bear: 1 } }).game,
    (game) => act(game, 'regulars', { type: 'readChapter', who: 'bear', chapter: 1 }),
  ],
};
