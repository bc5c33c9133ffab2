import { expect } from '@playwright/test';
import { Amount } from '../../../../shared/basics/amount';
import { HOUR } from '../../../../shared/basics/time';
import { TABLES } from '../../../unit/cafe/ordinary-room';
import { newGame } from '../../../../shared/game/state';
import { START } from '../../../unit/game/games';
import { coffeeOrder, nearlyClosingTime, watchCafe } from '../../cafe/cafe-page';
import { smallTown } from '../../town/town-page';
import { escape, fill, goTo, hit, pickLot, pickTab, press, pressTownSign, see } from '../steps';

function smallGame(cafe) {
  const game = newGame(START, 1);
  smallTown(game);
  game.career.cafe = cafe;
  Object.assign(game.career.kitchen.branch.run.core, { donuts: new Amount('1e9'), autoClickers: 10 });
  return game;
}

const complaint = see('.field__error:not(:empty)');
const leaveFor = (ms) => (app) => app.moveClock(ms);
const recorded = (kind, count) => (app) => expect.poll(() => app.recorded(kind)).toHaveLength(count);

async function serveCoffee(app) {
  const cafe = await watchCafe(app);
  await cafe.clickDish('coffee');
  await cafe.click(TABLES[1]);
  await expect(cafe.score).not.toHaveText('0');
}

async function keepWaiting(app, translate) {
  const release = await app.holdRequests('openSaveFolder');
  await press('Open save folder')(app, translate);
  await see('[aria-busy]')(app);
  await release();
}

/** Tours of what is only said in passing: toasts, announcements, refusals, lettering on a canvas and native dialogs. */
export const ERRANDS = {
  'a morning in the Kitchen': {
    game: () => smallGame(coffeeOrder()),
    stops: {
      baking: [press('Make a donut'), see('.toast')],
      buying: [press('Buy Donut Multiplier'), press('Buy Auto Clicker'), hit('b'), hit('u')],
      returning: [leaveFor(HOUR), press('Catch the golden donut')],
      stats: [press('Stats')],
      retirement: [escape, press('Retire')],
      'café achievements': [escape, press('Achievements'), pickTab('Café:')],
      'town achievements': [pickTab('Town:')],
      'bad import': [escape, press('Settings'), press('Import this text'), complaint],
      'file dialogs': [press('Export to a file'), press('Import from a file'), recorded('dialogs', 2)],
      waiting: [keepWaiting],
      exporting: [press('Export as text'), (app) => expect(app.page.getByRole('textbox')).not.toBeEmpty()],
      'import preview': [press('Import this text'), see('.save-preview')],
      imported: [press('Yes, import')],
      serving: [goTo('Café'), press('Resume'), serveCoffee, escape],
    },
  },
  'an afternoon in the Town': {
    game: () => smallGame(nearlyClosingTime()),
    stops: {
      'closing time': [goTo('Café'), press('Resume'), see('.receipt')],
      'café shop': [press('Back to the menu'), press('Shop'), press('Double tray')],
      'hiring a manager': [escape, press('Hire manager')],
      takings: [goTo('Town')],
      advice: [press('Lovely')],
      'taken lot': [press('Buy'), press('Choose Garage'), pickLot('C3')],
      preview: [pickLot('D3')],
      built: [press('Confirm')],
      moving: [escape, pickLot('C3'), press('Move'), pickLot('B2')],
      hiring: [escape, escape, press('Workers'), press('Hire for'), press('Best assignment')],
      'bad postcard': [escape, press('Friends'), press('Add postcard'), complaint],
      postcards: [press('Copy as text'), press('Save a picture'), recorded('dialogs', 1)],
      'blank name': [escape, pressTownSign, fill('Name', ' '), hit('Enter'), complaint],
    },
  },
};
