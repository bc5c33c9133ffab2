import { expect } from '@playwright/test';
import { Amount } from '../../../shared/basics/amount';
import { packParcel, unpackParcel } from '../../../shared/basics/parcel';
import { HOUR } from '../../../shared/basics/time';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { meet } from '../../../shared/game/introductions';
import { askTown } from '../../../shared/game/queries';
import { newGame } from '../../../shared/game/state';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { LONGEST_TOWN_NAME } from '../../../shared/town/content/numbers';
import { lateKitchen } from '../../balance/late-kitchen';
import { fullTown } from '../../balance/town/full-town';
import { commissionsGame } from '../commissions/villages';
import { giveRecipes } from '../../unit/cafe/special-game';
import { fullCafe, testShift } from '../../unit/cafe/test-cafe';
import { gameWith as districtsGame, SECOND_POSTCARD } from '../../unit/districts/towns';
import { act, START, wait } from '../../unit/game/games';
import { giveLandmarks, givePlans } from '../../unit/landmarks/raised';
import { weeksGame } from '../../unit/weeks/test-weeks';
import { stopFrameTime } from '../cafe/held-frames';
import { busiestShift } from '../cafe/week-shifts';
import { kitchenWith } from '../kitchen/kitchens';
import { halfFilledBook } from '../recipes/books';
import { fullWindow } from '../recipes/windows';
import { busyShed } from '../wagers/sheds';
import { busiestFriday } from '../weeks/week-games';
import { townWithNews } from '../town/town-page';
import { click, escape, follow, goTo, hit, pickLot, pickTab, press, pressTownSign, see } from './steps';

export const LONG_NAME = 'W'.repeat(LONGEST_TOWN_NAME);

/** The widest numbers and longest names that a screen has to hold. */
function crowdedGame(cafe) {
  const game = newGame(START, 1);
  Object.assign(game.career, { kitchen: lateKitchen(), town: fullTown(), cafe, coins: 888_888_888_888_888 });
  const friend = newGame(START, 2);
  for (const each of [game, friend]) act(each, 'town', { type: 'rename', name: LONG_NAME });
  act(game, 'town', { type: 'addPostcard', text: askTown(friend, { type: 'postcard' }) });
  Object.assign(game.career.kitchen, { autoBuyerOn: false, boosts: { 'sugar-rush': 3_600_000 } });
  const { kitchen } = game.career;
  kitchen.lifetimeDonuts = kitchen.branch.donutsMade = kitchen.branch.run.donutsMade = new Amount('8.888e41');
  wait(game, 1_800_000);
  game.career.kitchen.branch.run.core.donuts = new Amount('8.888e20');
  return game;
}

function finishedCafe() {
  const { cafe, finish } = testShift({ day: 40 });
  finish();
  return cafe;
}

/** Every screen and dialog. Each stop names itself, and the steps that lead to it from the stop before. */
export const TOURS = {
  'a new game': {
    game: () => newGame(START, 1),
    stops: {
      kitchen: [],
      'about Fred': [press('Fred the Baker')],
      inspiration: [escape, press('Inspiration')],
      'how it all fits': [escape, press('How it all fits')],
      developer: [escape, press('Developer')],
      'how it is made': [follow('Portfolio')],
      keys: [escape, escape, press('Keys')],
      reset: [escape, press('Reset game')],
      'café menu': [escape, goTo('Café')],
      'café shop': [press('Shop')],
      'café furniture': [pickTab('Furniture')],
      'café options': [escape, press('Options')],
      'how to play': [press('How to play')],
      town: [escape, escape, goTo('Town')],
      'town shop': [press('Buy')],
      prerequisites: [pickTab('Prerequisites')],
      'first preview': [press('Choose Garage'), pickLot('C3')],
    },
  },
  'a late game': {
    game: () => crowdedGame(fullCafe()),
    stops: {
      kitchen: [],
      ready: [press('Ready')],
      stats: [escape, press('Stats')],
      retirement: [escape, press('Retire')],
      perks: [escape, press('Perks')],
      achievements: [escape, press('Achievements')],
      settings: [escape, press('Settings')],
      'restore preview': [press('Restore')],
      'paused shift': [escape, escape, goTo('Café')],
      abandoning: [press('Abandon shift')],
      town: [escape, goTo('Town')],
      'town shop': [press('Buy')],
      workers: [escape, press('Workers')],
      friends: [escape, press('Friends')],
      'removing a friend': [press('Remove')],
      visit: [escape, press('Visit')],
      naming: [press('Go home'), pressTownSign],
      building: [escape, pickLot('H8')],
      'slot picker': [press('(Pick|Change) the worker in slot 1')],
      selling: [escape, press('Sell')],
    },
  },
  'the Town’s tools': {
    game() {
      const game = newGame(START, 1);
      townWithNews(game);
      game.career.coins = 100_000;
      wait(game, MANAGER_SHIFT);
      return game;
    },
    stops: {
      news: [goTo('Town')],
      find: [hit('f')],
      found: [hit('F'), hit('3')],
      replacements: [click('.match__replace'), see('.shop-card')],
      replacing: [click('.shop-card--ready:first-child .shop-card__choose'), see('.outcome__totals li')],
      undone: [press('Confirm'), see('.inspector'), press('Undo')],
      dismissing: [hit('w'), press('Dismiss'), see('.confirm')],
    },
  },
  'the districts': {
    game() {
      const game = districtsGame(['CC..C', 'C....', '....u', 'BB...', 'BB...']);
      for (const system of ['recipes', 'regulars']) meet(game.career, system);
      const text = packParcel('postcard', { ...unpackParcel('postcard', SECOND_POSTCARD), name: LONG_NAME });
      act(game, 'town', { type: 'addPostcard', text });
      return game;
    },
    stops: {
      'a step to take': [goTo('Town'), press('Districts'), see('.step-card')],
      'a district formed': [press('Make this move'), see('.family-page__districts li')],
      'what each makes': [escape, press('What each building makes'), see('.mark')],
      'what covers a lot': [press('What covers a lot'), pickLot('B2')],
      'a trade': [hit('o'), hit('o'), hit('m'), hit('ArrowDown'), see('.mark'), see('.trade-line__facts li')],
      'a friend’s sights': [escape, escape, press('Friends'), press('Visit'), see('.guest__districts li')],
    },
  },
  'a choice of upgrades': {
    game() {
      const game = newGame(START, 1);
      kitchenWith({ donuts: 1e15, ovenLevel: 9, machines: { fryer: 50 } })(game);
      return game;
    },
    stops: { kitchen: [], fork: [press('Choose')] },
  },
  'the recipe book': {
    game() {
      const game = newGame(START, 1);
      halfFilledBook(game);
      return game;
    },
    stops: {
      'test kitchen': [press('Recipe book'), see('.book')],
      'a recipe found': [press('Let Fred taste'), see('.tasting')],
      tasting: [escape, press('Let Fred taste'), see('.tasting')],
      collection: [escape, pickTab('Recipes')],
    },
  },
  'the shop window': {
    game() {
      const game = crowdedGame(fullCafe());
      fullWindow(game);
      return game;
    },
    stops: {
      bakery: [see('.doors')],
      'shop window': [press('Shop window'), see('.front')],
      'a change tried out': [press('Night Shift'), see('.chalk-line--lost')],
      'a change that must wait': [
        press('Confirm'),
        see('.board__confirm[aria-disabled="true"]'),
        click('.stand--chosen .stand__off'),
        see('.board__cost--wait'),
      ],
    },
  },
  'a finished shift': {
    game: () => crowdedGame(finishedCafe()),
    stops: { receipt: [goTo('Café')], 'café menu': [press('Back to the menu')] },
  },
  'the specials and the regulars': {
    game() {
      const game = crowdedGame(finishedCafe());
      const { career } = game;
      giveRecipes(career, RECIPE_IDS.slice(0, 14), ['old-faithful', 'night-shift']);
      meet(career, 'regulars');
      career.regulars.chaptersRead = { child: 1, captain: 1, bear: 4 };
      Object.assign(career.cafe, { receipt: null, manager: { worked: 0 } });
      act(game, 'recipes', { type: 'chooseSpecial', recipe: 'early-bird' });
      return game;
    },
    stops: {
      'café menu': [goTo('Café')],
      special: [press('Today’s special'), see('.special')],
      regulars: [escape, press('Regulars'), see('.person')],
      'a long story': [pickTab('Definitely Not a Bear')],
      chapter: [click('.chapter-card:nth-child(4) button'), hit('ArrowRight'), hit('ArrowRight')],
      'end of a chapter': [press('Skip')],
      home: [escape, escape, goTo('Town'), click('.residents__person'), press('Next home')],
    },
  },
  commissions: {
    game: () => commissionsGame(75, { 'little-dunking': 3, 'much-kneading': 2, 'far-sopping': 1 }),
    stops: {
      'post box': [goTo('Town'), see('.post-box')],
      vales: [press('Commissions'), see('.village')],
      'a village’s letter': [press('Much Kneading'), press('Ask Fred for a hint'), see('.letter__hint')],
      'a building in hand': [
        click('.hand__card:last-child'),
        see('.piece__card'),
        hit('ArrowLeft'),
        see('.worksheet .tag--own'),
      ],
      'a village’s building': [
        hit('Enter'),
        see('.hand__card:first-child[aria-pressed="true"]'),
        hit('Enter'),
        see('.worksheet .slot-row'),
      ],
      'a village’s workers': [
        click('.worksheet .slot-row:first-child .slot-row__choose'),
        see('.picker .worker-card'),
      ],
    },
  },
  'a first week': {
    game: () => weeksGame(),
    stops: {
      planner: [goTo('Café'), press('Weeks'), see('.planning')],
      'Monday’s twists': [press('Begin the week'), see('.twist-card')],
      'a week’s pause': [
        click('.twist-card:first-child .twist-card__take'),
        click('.day__play'),
        click('.cafe__pause'),
      ],
      'how to play weeks': [press('How to play')],
    },
  },
  'the end of a week': {
    game: busiestFriday,
    stops: {
      'a week’s receipt': [goTo('Café')],
      'Friday’s twists': [click('.receipt__onward'), see('.twist-card')],
      'putting a twist away': [press('Put a twist away')],
      'Friday’s shift': [escape, click('.twist-card:first-child .twist-card__take'), see('.day')],
      'Friday evening': [press('Hand it to Marzipan'), see('.weekend')],
      'the paper': [(app) => app.moveClock(HOUR), press('Read the review'), see('.paper')],
      improvements: [pickTab('Improvements')],
    },
  },
  'the landmarks': {
    game() {
      const game = crowdedGame(finishedCafe());
      givePlans(game.career, ['glasshouse', 'opera-house']);
      const stages = { 'clock-tower': 3, observatory: 1, 'opera-house': 2, 'balloon-port': 3 };
      giveLandmarks(game.career, stages, ['clock-tower', 'observatory', 'opera-house']);
      return game;
    },
    stops: {
      town: [goTo('Town')],
      'a bare plot': [press('Landmarks'), see('.works')],
      'a landmark without plans': [click('#plot-great-donut')],
      'other lights': [
        click('#plot-opera-house'),
        click('.plot__switch:nth-child(1)'),
        click('.plot__switch:nth-child(7)'),
        see('.switchboard__confirm[aria-disabled="false"]'),
      ],
      'lights that must wait': [
        press('Confirm'),
        see('.switchboard__confirm[aria-disabled="true"]'),
        click('.plot__switch:nth-child(6)'),
        see('.switchboard__cost--wait'),
      ],
    },
  },
  'the busiest shift': {
    game() {
      const game = weeksGame();
      game.career.cafe = busiestShift();
      return game;
    },
    stops: {
      'a week’s floor': [
        goTo('Café'),
        ({ page }) => stopFrameTime(page),
        press('Resume'),
        see('.cafe__pause'),
      ],
    },
  },
  'Fred’s shed': {
    game: () => busyShed(),
    stops: {
      shed: [press('Wagers'), see('.order-line')],
      wagers: [press('All wagers'), see('.slip')],
      'an empty list': [
        pickTab('Two Sockets'),
        press('Take the bet'),
        see('.notepad__empty'),
        press('Ask Fred'),
      ],
    },
  },
  Classic: {
    game: () => ({
      ...newGame(START, 1),
      playing: 'classic',
      classic: { donuts: new Amount('8.888e395'), autoClickers: 8888, multipliers: 5000 },
    }),
    stops: { kitchen: [] },
  },
};

/** Calls `look` at each stop, once it has finished arriving. `translate` gives a control's name in the game's language. */
export async function takeTour(app, { stops }, look, translate = (english) => english) {
  for (const [name, steps] of Object.entries(stops)) {
    for (const step of steps) await step(app, translate);
    // Off to a bare corner, so that no tooltip is left open.
    await app.page.mouse.move(0, 0);
    await settle(app.page);
    await look(name);
  }
}

/** Waits until the page holds the same things for two frames running, with no animation under way. */
export async function settle(page) {
  const isStill = async () => {
    const before = document.body.innerText;
    await window.bridge.request('listAchievements', null);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return (
      document.body.innerText === before &&
      document.getAnimations().every(({ playState }) => playState !== 'running')
    );
  };
  await expect.poll(() => page.evaluate(isStill), { intervals: [20] }).toBe(true);
}
