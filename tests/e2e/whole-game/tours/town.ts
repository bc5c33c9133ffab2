import { packParcel, unpackParcel } from '../../../../shared/basics/parcel';
import { MANAGER_SHIFT } from '../../../../shared/cafe/state';
import { meet } from '../../../../shared/game/introductions';
import { newGame } from '../../../../shared/game/state';
import { gameWith as districtsGame, SECOND_POSTCARD } from '../../../unit/districts/towns';
import { act, START, wait } from '../../../unit/game/games';
import { giveLandmarks, givePlans } from '../../../unit/landmarks/raised';
import { commissionsGame } from '../../commissions/villages';
import { townWithNews } from '../../town/town-page';
import { click, escape, goTo, hit, pickLot, press, see } from '../steps';
import { crowdedGame, finishedCafe, LONG_NAME } from './crowded';

export const TOWN_TOURS = {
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
      dismissing: [hit('w'), click('.workers__roster button:last-child >> nth=0'), see('.confirm')],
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
      'two ways to seat workers': [escape, escape, press('Workers'), see('.workers__fill')],
      'a friend’s sights': [escape, press('Friends'), press('Visit'), see('.guest__districts li')],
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
};
