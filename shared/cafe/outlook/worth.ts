import { sumOf } from '../../basics/lists';
import { MOST_STAMPS, VARIETY_SPAN } from '../content/twists';
import type { DayRules } from '../day-rules';
import { isDuring, type Occasion, type Role } from '../house-rules';
import { ALLOWANCES } from './allowances';
import { demandUnder, type DishShare } from './room';
import { chanceWithin, pointsAfter } from './waits';
import type { Job, Work } from './work';

/** How an order is expected to be served. */
export interface Prospect {
  job: Job;
  work: Work;
  minute: number;
  role: Role | undefined;
  isSecondHelping: boolean;
  /** The seconds that its score goes by. */
  wait: number;
  /** How many others are seated, and how many have been served so far. */
  company: number;
  servedSoFar: number;
}

/** What an order scores on average, if its customer stays for it. */
export function worthOf(rules: DayRules, prospect: Prospect): number {
  return prospect.job.size * pointsAfter(rules, prospect.wait) * expectedBonus(rules, prospect);
}

function expectedBonus(rules: DayRules, prospect: Prospect): number {
  const factorOf = (bonuses: DayRules['bonuses'], dish?: DishShare) =>
    bonuses.reduce(
      (factor, bonus) =>
        factor * (1 + (bonus.percent / 100) * Number(timesExpected(bonus, rules, prospect, dish))),
      1,
    );
  const byDish = rules.bonuses.filter(dependsOnDish);
  const forDishes =
    byDish.length > 0 ? sumOf(demandUnder(rules).shares, (dish) => dish.share * factorOf(byDish, dish)) : 1;
  return forDishes * factorOf(rules.bonuses.filter((bonus) => !dependsOnDish(bonus)));
}

const dependsOnDish = ({ on }: Occasion) => on === 'dish' || on === 'repeat' || on === 'variety';

function timesExpected(
  occasion: Occasion,
  rules: DayRules,
  prospect: Prospect,
  dish?: DishShare,
): number | boolean {
  const { size, helped, follows } = prospect.job;
  const { visits, ofLoad } = prospect.work;
  const share = dish?.share ?? 0;
  // Second portions follow their twins, and so does a party's dish, unless another comes between.
  const twins = (Number(rules.doublePortions && size > 1) + Number(follows) / size) / size;
  switch (occasion.on) {
    case 'everything':
      return true;
    case 'fresh':
      return chanceWithin(rules.scoring.topUntil, prospect.wait);
    case 'late':
      return 1 - chanceWithin(rules.scoring.topUntil, prospect.wait);
    case 'prompt':
      return chanceWithin(occasion.withinSteps, prospect.wait);
    case 'repeat':
      return twins + (1 - twins) * share;
    case 'variety':
      return (
        (1 - Math.min(1, twins + Number(follows) * (1 / size - 1 / size ** 2))) * (1 - share) ** VARIETY_SPAN
      );
    case 'single':
      return size === 1;
    case 'wholeOrder':
      return size > 1 ? Math.max(0, Math.min(1, 2 - visits) - Math.min(1, helped)) : 0;
    case 'cleanTray':
      return (
        ALLOWANCES.cleanTray * ofLoad * (1 - helped / size) * demandUnder(rules).fetchedShare ** (1 / size)
      );
    case 'secondHelping':
      return prospect.isSecondHelping;
    case 'dish':
      return occasion.dishes.some((named) => named === dish?.dish);
    case 'spell':
      return isDuring(occasion.spell, prospect.minute);
    case 'role':
      return prospect.role === occasion.role;
    case 'handful':
      return Math.max(0, (size - helped) / Math.max(1, visits) - 1);
    case 'stamps':
      return Math.min(MOST_STAMPS, Math.max(0, prospect.servedSoFar / rules.rotation.length - 0.4));
    case 'company':
      return ALLOWANCES.company * prospect.company;
  }
}
