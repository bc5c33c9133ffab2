import type { Achievement } from '../basics/achievement';
import { formatAmount, formatCount } from '../basics/format';
import { ACHIEVEMENT_ROWS } from './content/achievements';
import { ITEMS } from './content/items';
import type { Measure } from './content/measure';
import { measure } from './measures';
import type { Kitchen } from './state';

export const KITCHEN_ACHIEVEMENTS: Achievement<Kitchen>[] = ACHIEVEMENT_ROWS.map(
  ([what, goal, rank, name]) => ({
    id: `kitchen-${what}-${goal}`,
    name,
    description: `${describeGoal(what, goal)}.`,
    rank,
    goal,
    progress: (kitchen) => measure(kitchen, what),
  }),
);

function describeGoal(what: Measure, goal: number): string {
  const some = (singular: string, plural?: string) =>
    formatCount(goal, singular, plural).replace(/\.0+ /, ' ');
  switch (what) {
    case 'lifetimeDonuts':
      return goal === 1 ? 'Make your first donut' : `Make ${some('donut')}`;
    case 'handmadeDonuts':
      return `Make ${some('donut')} by hand`;
    case 'clicks':
      return `Click the donut ${some('time')}`;
    case 'bestOvenLevel':
      return `Bring the oven to level ${goal}`;
    case 'upgrades':
      return `Have ${some('upgrade')} in one Kitchen`;
    case 'scarcestMachine':
      return `Own ${formatAmount(goal)} of every machine`;
    case 'goldenCaught':
      return `Catch ${some('golden donut')}`;
    case 'goldenWaiting':
      return `Keep ${some('golden donut')} waiting`;
    case 'boosts':
      return `Have ${some('golden boost')} running at once`;
    case 'retirements':
      return goal === 1 ? 'Let Fred retire' : `Let Fred retire ${some('time')}`;
    case 'sprinkles':
      return `Earn ${some('sprinkle')}`;
    case 'perks':
      return `Buy ${some('perk')}`;
    case 'days':
      return `Keep the bakery going for ${some('day')}`;
    default:
      return `Own ${some(ITEMS[what].name, ITEMS[what].plural)}`;
  }
}
