import { HOUR } from '../../../../shared/basics/time';
import { meet } from '../../../../shared/game/introductions';
import { RECIPE_IDS } from '../../../../shared/recipes/content/recipes';
import { giveRecipes } from '../../../unit/cafe/special-game';
import { act } from '../../../unit/game/games';
import { weeksGame } from '../../../unit/weeks/test-weeks';
import { stopFrameTime } from '../../cafe/held-frames';
import { busiestShift } from '../../cafe/week-shifts';
import { busiestFriday } from '../../weeks/week-games';
import { click, escape, goTo, hit, pickTab, press, see } from '../steps';
import { crowdedGame, finishedCafe } from './crowded';

export const CAFE_TOURS = {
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
};
