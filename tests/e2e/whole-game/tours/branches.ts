import { readyForTheMoon } from '../../branches/map-games';
import { click, escape, pickTab, press, see } from '../steps';

export const BRANCH_TOURS = {
  'the map and the rosettes': {
    game: readyForTheMoon,
    stops: {
      map: [
        press('Branches'),
        pickTab('Harbour'),
        press('Look inside'),
        see('.inside'),
        escape,
        pickTab('The Moon'),
      ],
      'picking two twists': [press('Open a branch here'), click('.option:last-child')],
      arriving: [press('Open the branch'), see('.arrival')],
      rosettes: [press('Spend rosettes'), see('.fruit'), press('Long Service')],
      instructions: [press('Instructions for Fred'), see('.instructions')],
      drawers: [escape, escape, see('.drawer')],
    },
  },
};
