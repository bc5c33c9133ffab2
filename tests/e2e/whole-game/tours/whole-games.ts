import { Amount } from '../../../../shared/basics/amount';
import { DAY } from '../../../../shared/basics/time';
import { newGame } from '../../../../shared/game/state';
import { folderWithRival } from '../../../bench/sync-setups';
import { fullCafe } from '../../../unit/cafe/test-cafe';
import { START } from '../../../unit/game/games';
import { escape, follow, goTo, pickLot, pickTab, press, pressTownSign, see } from '../steps';
import { crowdedGame, LONG_NAME } from './crowded';

async function syncWithRival(app) {
  const rival = crowdedGame(fullCafe());
  rival.classic.donuts = new Amount('8.888e395');
  const syncFolder = folderWithRival(app.folder, rival, LONG_NAME);
  await app.page.evaluate((change) => window.bridge.request('changeSettings', change), { syncFolder });
}

export const WHOLE_GAME_TOURS = {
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
      'first preview': [press('Choose'), pickLot('C3')],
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
      handbook: [escape, press('Look up'), see('.article')],
      settings: [escape, press('Settings')],
      'restore preview': [press('Restore')],
      'back after a month': [escape, escape, (app) => app.moveClock(30 * DAY), see('.welcome')],
      'paused shift': [press('Put the note away'), goTo('Café')],
      abandoning: [press('Abandon shift')],
      town: [escape, goTo('Town')],
      'town shop': [press('Buy')],
      workers: [escape, press('Workers')],
      friends: [escape, press('Friends')],
      'removing a friend': [press('Remove')],
      visit: [escape, press('Visit')],
      naming: [press('Go home'), pressTownSign],
      building: [escape, pickLot('H8')],
      'slot picker': [press('(Pick|Change) the worker in slot')],
      selling: [escape, press('Sell')],
      'sync question': [escape, syncWithRival, see('.contender__star:visible')],
      'sync settings': [escape, press('Settings'), see('.sync-folder__computer')],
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
