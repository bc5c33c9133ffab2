import { newGame } from '../../../../shared/game/state';
import { fullCafe } from '../../../unit/cafe/test-cafe';
import { START } from '../../../unit/game/games';
import { lastDay, readOnTo } from '../../ending/endings';
import { kitchenWith } from '../../kitchen/kitchens';
import { halfFilledBook } from '../../recipes/books';
import { fullWindow } from '../../recipes/windows';
import { busyShed } from '../../wagers/sheds';
import { click, escape, goTo, hit, pickTab, press, see } from '../steps';
import { crowdedGame, finishedCafe } from './crowded';

export const KITCHEN_TOURS = {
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
      game.career.kitchen.splitDonuts = ['ring-or-hole'];
      return game;
    },
    stops: {
      'test kitchen': [press('Recipe book'), see('.book')],
      'a recipe found': [press('Let Fred taste'), see('.tasting')],
      tasting: [escape, press('Let Fred taste'), see('.tasting')],
      collection: [escape, pickTab('Recipes')],
      'two halves': [escape, click('.split-donut__button'), see('.fork')],
      'the cat’s opinion': [escape, click('.bakery .nook__spot:first-child')],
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
  'the ending': {
    game: lastDay,
    stops: {
      'closing figures': [
        press('Ready'),
        press('Fred has hung up'),
        see('.scene__words'),
        readOnTo('accounts'),
      ],
      credits: [press('Skip'), see('.credits__roll'), hit('End')],
    },
  },
};
