import type { AchievementRow } from '../../basics/achievement';
import type { Measure } from '../measures';
import { BUILDING_TYPES } from './catalogue';
import { HIGHEST_LEVEL, HIGHEST_SKILL, LONGEST_RANGE, MOST_SLOTS } from './numbers';
import { ROLES } from './roles';

/** Easiest first. */
// prettier-ignore
export const ACHIEVEMENT_ROWS: AchievementRow<Measure>[] = [
  ['ground-broken', 'Ground Broken', 1, 'buildings', 1, 'Place a building in the Town.'],
  ['open-for-business', 'Open for Business', 1, 'manned', 1, 'Put a worker in a building.'],
  ['on-the-map', 'On the Map', 1, 'level', 2, 'Reach town level 2.'],
  ['one-of-each', 'One of Each', 1, 'roles', ROLES.length, 'Employ a baker, a decorator, a barista and a courier.'],
  ['high-street', 'High Street', 1, 'buildings', 10, 'Have 10 buildings.'],
  ['good-neighbours', 'Good Neighbours', 1, 'prestigePerRound', 500, 'Make 500 prestige a round.'],
  ['getting-the-knack', 'Getting the Knack', 1, 'bestSkill', 5, 'Have a worker with a skill of 5.'],
  ['wish-you-were-here', 'Wish You Were Here', 1, 'friends', 1, 'Add a friend’s postcard.'],
  ['village-green', 'Village Green', 2, 'level', 10, 'Reach town level 10.'],
  ['family-gathering', 'Family Gathering', 2, 'families', 5, 'Have a building of each of the five families.'],
  ['all-hands', 'All Hands', 2, 'largestCrew', MOST_SLOTS, 'Have four workers in one building.'],
  ['runs-itself', 'Runs Itself', 2, 'automated', 1, 'Place an automated building.'],
  ['staff-photo', 'Staff Photo', 2, 'workers', 25, 'Employ 25 workers.'],
  ['ribbons-and-bows', 'Ribbons and Bows', 2, 'giftBonus', 15, 'Raise the gift bonus to 15%.'],
  ['round-and-round', 'Round and Round', 2, 'rounds', 1000, 'Finish 1,000 rounds.'],
  ['market-town', 'Market Town', 2, 'level', 25, 'Reach town level 25.'],
  ['long-driveway', 'Long Driveway', 3, 'garageRange', LONGEST_RANGE, 'Stretch a Garage’s range to 6 lots.'],
  ['master-of-the-craft', 'Master of the Craft', 3, 'bestSkill', HIGHEST_SKILL, 'Train a worker to a skill of 10.'],
  ['a-fine-place-to-work', 'A Fine Place to Work', 3, 'discount', 25, 'Cut the worker cost by 25%.'],
  ['mixed-use', 'Mixed Use', 3, 'types', 24, 'Have 24 different types of building.'],
  ['bright-lights', 'Bright Lights', 3, 'level', 50, 'Reach town level 50.'],
  ['landmark', 'Landmark', 3, 'bestBuilding', 10_000, 'Make 10,000 prestige a round in one building.'],
  ['company-picnic', 'Company Picnic', 3, 'workers', 100, 'Employ 100 workers.'],
  ['skyline', 'Skyline', 4, 'buildings', 150, 'Have 150 buildings.'],
  ['donut-capital', 'Donut Capital', 4, 'level', HIGHEST_LEVEL, 'Reach town level 100.'],
  ['the-full-box', 'The Full Box', 4, 'types', BUILDING_TYPES.length, 'Have every type of building at once.'],
];
