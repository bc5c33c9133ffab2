import type { AchievementRow } from '../../basics/achievement';
import { msg } from '../../text/phrase';
import type { Measure } from '../measures';
import { BUILDING_TYPES } from './catalogue';
import { HIGHEST_LEVEL, HIGHEST_SKILL, LONGEST_RANGE, MOST_SLOTS } from './numbers';
import { ROLES } from './roles';

/** Easiest first. */
// prettier-ignore
export const ACHIEVEMENT_ROWS: AchievementRow<Measure>[] = [
  ['ground-broken', msg('Ground Broken'), 1, 'buildings', 1, msg('Place a building in the Town.')],
  ['open-for-business', msg('Open for Business'), 1, 'manned', 1, msg('Put a worker in a building.')],
  ['on-the-map', msg('On the Map'), 1, 'level', 2, msg('Reach town level 2.')],
  ['one-of-each', msg('One of Each'), 1, 'roles', ROLES.length, msg('Employ a baker, a decorator, a barista and a courier.')],
  ['high-street', msg('High Street'), 1, 'buildings', 10, msg('Have 10 buildings.')],
  ['good-neighbours', msg('Good Neighbours'), 1, 'prestigePerRound', 500, msg('Make 500 prestige a round.')],
  ['getting-the-knack', msg('Getting the Knack'), 1, 'bestSkill', 5, msg('Have a worker with a skill of 5.')],
  ['wish-you-were-here', msg('Wish You Were Here'), 1, 'friends', 1, msg('Add a friend’s postcard.')],
  ['village-green', msg('Village Green'), 2, 'level', 10, msg('Reach town level 10.')],
  ['family-gathering', msg('Family Gathering'), 2, 'families', 5, msg('Have a building of each of the five families.')],
  ['all-hands', msg('All Hands'), 2, 'largestCrew', MOST_SLOTS, msg('Have four workers in one building.')],
  ['runs-itself', msg('Runs Itself'), 2, 'automated', 1, msg('Place an automated building.')],
  ['staff-photo', msg('Staff Photo'), 2, 'workers', 25, msg('Employ 25 workers.')],
  ['ribbons-and-bows', msg('Ribbons and Bows'), 2, 'giftBonus', 15, msg('Raise the gift bonus to 15%.')],
  ['second-thoughts', msg('Second Thoughts'), 2, 'undone', 1, msg('Undo a change to the Town.')],
  ['out-with-the-old', msg('Out with the Old'), 2, 'replaced', 1, msg('Replace one building with another.')],
  ['a-new-calling', msg('A New Calling'), 2, 'newRoles', 1, msg('Have a worker change role through practice.')],
  ['round-and-round', msg('Round and Round'), 2, 'rounds', 1000, msg('Finish 1,000 rounds.')],
  ['market-town', msg('Market Town'), 2, 'level', 25, msg('Reach town level 25.')],
  ['long-driveway', msg('Long Driveway'), 3, 'garageRange', LONGEST_RANGE, msg('Stretch a Garage’s range to 6 lots.')],
  ['master-of-the-craft', msg('Master of the Craft'), 3, 'bestSkill', HIGHEST_SKILL, msg('Train a worker to a skill of 10.')],
  ['a-fine-place-to-work', msg('A Fine Place to Work'), 3, 'discount', 25, msg('Cut the worker cost by 25%.')],
  ['mixed-use', msg('Mixed Use'), 3, 'types', 24, msg('Have 24 different types of building.')],
  ['bright-lights', msg('Bright Lights'), 3, 'level', 50, msg('Reach town level 50.')],
  ['landmark', msg('Landmark'), 3, 'bestBuilding', 10_000, msg('Make 10,000 prestige a round in one building.')],
  ['company-picnic', msg('Company Picnic'), 3, 'workers', 100, msg('Employ 100 workers.')],
  ['no-vacancies', msg('No Vacancies'), 3, 'busyLotsPercent', 100, msg('Have a manned or automated building on 100% of your lots.')],
  ['theseus-town', msg('The Town of Theseus'), 3, 'replaced', 36, msg('Replace 36 buildings: as many as the first map holds.')],
  ['skyline', msg('Skyline'), 4, 'buildings', 150, msg('Have 150 buildings.')],
  ['donut-capital', msg('Donut Capital'), 4, 'level', HIGHEST_LEVEL, msg('Reach town level 100.')],
  ['the-full-box', msg('The Full Box'), 4, 'types', BUILDING_TYPES.length, msg('Have every type of building at once.')],
];
