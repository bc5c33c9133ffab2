import type { Effect } from './building';
import type { BuildingType } from './catalogue';
import { HIGHEST_DISCOUNT_PERCENT, LONGEST_RANGE, MOST_GIVERS_OF_A_TYPE, MOST_SLOTS } from './numbers';

export type Keyword = Effect<BuildingType>['keyword'];

const FEW_GIVERS = `A building takes it from at most ${MOST_GIVERS_OF_A_TYPE} givers of each type.`;

export const KEYWORDS: Record<Keyword, { name: string; unit: '' | '%'; explanation: string }> = {
  reach: {
    name: 'Reach',
    unit: '',
    explanation: `Other buildings in range get more range, up to ${LONGEST_RANGE}. It does nothing for a building that gives Reach itself.`,
  },
  staff: {
    name: 'Staff',
    unit: '',
    explanation: `Buildings in range, this one too, get more slots, up to ${MOST_SLOTS}. Each is a copy of the building’s first. Automated buildings get none.`,
  },
  prestige: {
    name: 'Prestige',
    unit: '',
    explanation: `Buildings in range, this one too, make this much more each round. ${FEW_GIVERS}`,
  },
  teamwork: {
    name: 'Teamwork',
    unit: '%',
    explanation: `Multiplies what the workers make in buildings in range, this one too, Flair included. ${FEW_GIVERS}`,
  },
  training: {
    name: 'Training',
    unit: '%',
    explanation: `Workers in buildings in range, this one too, learn faster. ${FEW_GIVERS}`,
  },
  pride: {
    name: 'Pride',
    unit: '',
    explanation: 'Prestige for this building alone, added each round.',
  },
  flair: {
    name: 'Flair',
    unit: '%',
    explanation: 'Multiplies what the workers make in this building alone.',
  },
  gifts: {
    name: 'Gifts',
    unit: '%',
    explanation: 'More coins in every gift: from new levels, very happy customers and friends’ postcards.',
  },
  workerCost: {
    name: 'Worker cost',
    unit: '%',
    explanation: `Hiring takes fewer coins. The discounts of the whole town add up, to ${HIGHEST_DISCOUNT_PERCENT}% at most.`,
  },
};
