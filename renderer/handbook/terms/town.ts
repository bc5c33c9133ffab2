import { MEDALS_FOR_A_PLAN } from '../../../shared/commissions/content/rewards';
import { SMALLEST_DISTRICT } from '../../../shared/districts/content/numbers';
import { LAST_STAGE, MOST_LIT } from '../../../shared/landmarks/content/stages';
import { msg, msgFor } from '../../../shared/text/phrase';
import { HIGHEST_SKILL, KITCHEN_PERCENT_PER_LEVEL } from '../../../shared/town/content/numbers';
import { drawPostBox, drawToken, drawVillageMedal } from '../../art/commissions/tokens';
import { drawSwatch } from '../../art/districts/paving';
import { ICONS } from '../../art/icons';
import { drawPerk } from '../../art/kitchen/office';
import { drawLantern } from '../../art/landmarks/landmark';
import { drawToken as drawRegularsToken } from '../../art/regulars/tokens';
import { drawPortrait } from '../../art/town/people';
import { drawSign } from '../../art/town/signs';
import type { Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function townTerms({ regulars, districts, villages, landmarks }: Met): Entry[] {
  return [
    ...FIRST,
    ...(regulars ? HOMES : []),
    ...(districts ? DISTRICTS : []),
    ...(villages ? COMMISSIONS : []),
    ...(landmarks ? LANDMARKS : []),
  ];
}

const [MODEL, LETTERS] = [screen('town', { screen: 'districts' }), screen('town', { screen: 'commissions' })];
const PLOTS = screen('town', { screen: 'landmarks' });

// prettier-ignore
const FIRST = [
  term(msgFor('what the Town makes', 'Prestige'), drawn(drawSign, 'makes'), msg('What working buildings make in each round. It is never spent, and it raises the Town’s level.'), { place: 'town' }),
  term(msgFor('of the Town', 'Round'), () => ICONS.cafe, msg('One turn of the Town, in which buildings make prestige and workers learn. A shift with a star is a round, and so is each of the manager’s.')),
  term(msgFor('of the Town', 'Level'), () => ICONS.level, msg('Each adds {percent}% to the Kitchen’s speed. Some bring new buildings, or a bigger map.', { percent: KITCHEN_PERCENT_PER_LEVEL })),
  term(msgFor('on the Town’s map', 'Lot'), drawn(drawSign, 'emptyLot'), msg('Room for one building, named by a letter and a number. Moving a building to another is free.')),
  term(msgFor('of a building', 'Range'), drawn(drawSign, 'cover'), msg('How many lots away a building’s effects reach. It is a square, corners and all.')),
  term(msg('Slot'), drawn(drawSign, 'anyRole'), msg('Room in a building for one worker. With two roles, OR takes the better of the two skills, and AND takes their mean.')),
  term(msg('Skill'), drawn(drawPortrait, 1, 'baker'), msg('How good a worker is at a role, up to {most}. It grows with each round in a slot that uses it, and the more skill, the more prestige.', { most: HIGHEST_SKILL })),
  term(msg('Un-manned'), drawn(drawSign, 'asleep'), msg('A building with no worker in any slot. It makes no prestige and gives no bonus until it is manned.')),
  term(msg('Automated'), drawn(drawSign, 'automated'), msg('A building that has no slots, and works by itself.')),
  term(msg('The bench'), drawn(drawPortrait, 2, 'courier'), msg('Where workers wait while they have no slot.')),
  term(msg('Postcard'), drawn(drawPerk, 'postcard'), msg('A copy of a town, to give to a friend. Add theirs under Friends, to visit it and compare.'), { place: 'town' }),
];

// prettier-ignore
const HOMES = [
  term(msgFor('of a regular', 'Home'), drawn(drawRegularsToken, 'home'), msg('A building that a regular lives in, once they have asked for one. They are happy there while all their wishes about the neighbours are met.'), screen('cafe', { screen: 'regulars' })),
];

// prettier-ignore
const DISTRICTS = [
  term(msg('District'), drawn(drawSign, 'district'), msg('{count} or more working buildings of one family, joined side to side. Its points speed up that family’s machines in the Kitchen: one for each building, and more for squares.', { count: SMALLEST_DISTRICT }), MODEL),
  term(msgFor('in a district', 'Square'), drawn(drawSwatch, 'basic'), msg('Four of a district’s buildings round one crossroads. It scores their mean skill in points, and squares can overlap.'), MODEL),
];

// prettier-ignore
const COMMISSIONS = [
  term(msg('Commission'), drawn(drawPostBox, true), msg('A village’s puzzle: a given hand of buildings and workers, to lay out on its own map by the Town’s rules. Every move is free, and your own town is untouched.'), LETTERS),
  term(msgFor('from a village', 'Medal'), drawn(drawVillageMedal, 'gold'), msg('Bronze, silver or gold, for a layout that uses the whole hand. Silver and gold bring gifts, and gold a bus that raises the manager’s pay.'), LETTERS),
  term(msg('Vale'), drawn(drawToken, 'plans'), msg('Three villages that write together. Any {count} of their medals win the plans of a landmark.', { count: MEDALS_FOR_A_PLAN }), LETTERS),
];

// prettier-ignore
const LANDMARKS = [
  term(msgFor('in the handbook', 'Landmark'), drawn(drawSign, 'landmark'), msg('It stands on the Town’s rim, and changes a rule while it is lit. It needs its plans, and is raised with coins in {count} stages.', { count: LAST_STAGE }), PLOTS),
  term(msg('The lights'), drawn(drawLantern, true), msg('Only {count} landmarks can be lit at once. A spare light can be used at any time, but one can be put out only once a day, and whenever Fred retires.', { count: MOST_LIT }), PLOTS),
];
