import type { Achievement } from '../basics/achievement';
import { BUILDING_TYPES, BUILDINGS } from './content/catalogue';
import { HIGHEST_LEVEL, HIGHEST_SKILL, LONGEST_RANGE, MOST_SLOTS } from './content/numbers';
import { ROLES } from './content/roles';
import { ledgerOf, type Ledger } from './ledger';
import { townLevel } from './levels';
import type { Town } from './state';

type Measure = (town: Town) => number;

/** Achievements are checked after every command, so whatever walks the town is kept until it changes. */
function measured(measure: (ledger: Ledger) => number): Measure {
  const results = new WeakMap<Ledger, number>();
  return (town) => {
    const ledger = ledgerOf(town);
    const result = results.get(ledger) ?? measure(ledger);
    results.set(ledger, result);
    return result;
  };
}

const highest = (values: number[]) => Math.max(0, ...values);

const buildings: Measure = (town) => town.buildings.length;
const workers: Measure = (town) => town.workers.length;
const rounds: Measure = (town) => town.rounds;
const friends: Measure = (town) => town.friends.length;
const prestigePerRound: Measure = (town) => ledgerOf(town).score.prestigePerRound;
const giftBonus: Measure = (town) => ledgerOf(town).score.giftBonusPercent;
const discount: Measure = (town) => ledgerOf(town).score.workerDiscountPercent;
const types: Measure = (town) => ledgerOf(town).typeCounts.size;
const families = measured(
  ({ typeCounts }) => new Set([...typeCounts.keys()].map((type) => BUILDINGS[type].family)).size,
);
const roles = measured(({ roleCounts }) => ROLES.filter((role) => roleCounts[role] > 0).length);
const bestSkill = measured(({ skills }) =>
  highest([...skills.values()].flatMap((all) => Object.values(all))),
);
const manned = measured(
  ({ score }) => score.buildings.filter(({ standing }) => standing.status === 'manned').length,
);
const automated = measured(
  ({ score }) => score.buildings.filter(({ standing }) => standing.status === 'automated').length,
);
const largestCrew = measured(({ score }) =>
  highest(score.buildings.map(({ place }) => place.workers.filter(Boolean).length)),
);
const garageRange = measured(({ score }) =>
  highest(score.buildings.map(({ standing }) => (standing.type === 'garage' ? standing.range : 0))),
);
const bestBuilding = measured(({ score }) => highest(score.buildings.map(({ prestige }) => prestige)));

type Row = [id: string, name: string, description: string, progress: Measure, goal: number];

const BY_RANK: Record<Achievement<Town>['rank'], Row[]> = {
  1: [
    ['first-building', 'Ground Broken', 'Place a building in the Town.', buildings, 1],
    ['first-manned', 'Open for Business', 'Put a worker in a building.', manned, 1],
    ['level-2', 'On the Map', 'Reach town level 2.', townLevel, 2],
    [
      'four-roles',
      'One of Each',
      'Employ a baker, a decorator, a barista and a courier.',
      roles,
      ROLES.length,
    ],
    ['buildings-10', 'High Street', 'Have 10 buildings.', buildings, 10],
    ['rate-500', 'Good Neighbours', 'Make 500 prestige a round.', prestigePerRound, 500],
    ['skill-5', 'Getting the Knack', 'Have a worker with a skill of 5.', bestSkill, 5],
    ['first-friend', 'Wish You Were Here', 'Add a friend’s postcard.', friends, 1],
  ],
  2: [
    ['level-10', 'Village Green', 'Reach town level 10.', townLevel, 10],
    ['five-families', 'Family Gathering', 'Have a building of each of the five families.', families, 5],
    ['full-crew', 'All Hands', 'Have four workers in one building.', largestCrew, MOST_SLOTS],
    ['first-automated', 'Runs Itself', 'Place an automated building.', automated, 1],
    ['workers-25', 'Staff Photo', 'Employ 25 workers.', workers, 25],
    ['gifts-15', 'Ribbons and Bows', 'Raise the gift bonus to 15%.', giftBonus, 15],
    ['rounds-1000', 'Round and Round', 'Finish 1,000 rounds.', rounds, 1000],
    ['level-25', 'Market Town', 'Reach town level 25.', townLevel, 25],
  ],
  3: [
    ['garage-range', 'Long Driveway', 'Stretch a Garage’s range to 6 lots.', garageRange, LONGEST_RANGE],
    ['skill-10', 'Master of the Craft', 'Train a worker to a skill of 10.', bestSkill, HIGHEST_SKILL],
    ['discount-25', 'A Fine Place to Work', 'Cut the worker cost by 25%.', discount, 25],
    ['types-24', 'Mixed Use', 'Have 24 different types of building.', types, 24],
    ['level-50', 'Bright Lights', 'Reach town level 50.', townLevel, 50],
    ['landmark', 'Landmark', 'Make 10,000 prestige a round in one building.', bestBuilding, 10_000],
    ['workers-100', 'Company Picnic', 'Employ 100 workers.', workers, 100],
  ],
  4: [
    ['buildings-150', 'Skyline', 'Have 150 buildings.', buildings, 150],
    ['level-100', 'Donut Capital', 'Reach town level 100.', townLevel, HIGHEST_LEVEL],
    ['every-type', 'The Full Box', 'Have every type of building at once.', types, BUILDING_TYPES.length],
  ],
};

export const TOWN_ACHIEVEMENTS: Achievement<Town>[] = ([1, 2, 3, 4] as const).flatMap((rank) =>
  BY_RANK[rank].map(([id, name, description, progress, goal]) => ({
    id: `town-${id}`,
    name,
    description,
    rank,
    goal,
    progress,
  })),
);
