import { families, near, types, upTo, type BuildingRows } from '../building';
import { ANYONE, both, either, only } from '../roles';

export const UNION_FRIENDLY = {
  apartment: {
    name: 'Apartment',
    family: 'union-friendly',
    level: 4,
    cost: 10_000,
    base: 30,
    range: 2,
    slots: [only('barista'), either('baker', 'decorator'), ANYONE],
    effects: [{ keyword: 'reach', amount: 2 }],
    description:
      'A block of flats is a workplace too: caretakers keep its lifts, boilers and stairs in order.',
  },
  'wellness-center': {
    name: 'Wellness Center',
    family: 'union-friendly',
    level: 4,
    cost: 8000,
    base: 30,
    range: 2,
    slots: [only('barista'), both('barista', 'courier'), either('decorator', 'courier')],
    effects: [{ keyword: 'workerCost', amount: -5, when: near(types('apartment', 'house')) }],
    description: 'Physiotherapists use exercise and movement to help people recover from injury.',
  },
  canteen: {
    name: 'Canteen',
    family: 'union-friendly',
    level: 6,
    cost: 3000,
    base: 45,
    range: 1,
    slots: [only('baker'), only('barista')],
    effects: [{ keyword: 'teamwork', amount: 20 }],
    description: 'Canteen cooks plan menus weeks ahead, so that they can buy in bulk and waste less.',
  },
  'trade-school': {
    name: 'Trade School',
    family: 'union-friendly',
    level: 10,
    cost: 8000,
    base: 80,
    range: 2,
    slots: [both('baker', 'decorator'), both('barista', 'courier'), only('decorator')],
    effects: [
      { keyword: 'training', amount: 50 },
      { keyword: 'flair', amount: 10, each: upTo(6, families('basic')) },
    ],
    description:
      'Apprentices split their time between lessons and paid work beside someone who knows the trade.',
  },
  nursery: {
    name: 'Nursery',
    family: 'union-friendly',
    level: 28,
    cost: 18_000,
    base: 110,
    range: 2,
    slots: [only('decorator'), either('baker', 'barista')],
    effects: [
      { keyword: 'teamwork', amount: 25, when: near(types('apartment', 'house')) },
      { keyword: 'training', amount: 20 },
    ],
    requires: [{ count: 1, building: 'house' }],
    description: 'The younger the children, the more adults a nursery needs for each group of them.',
  },
  'union-hall': {
    name: 'Union Hall',
    family: 'union-friendly',
    level: 45,
    cost: 32_000,
    base: 140,
    range: 3,
    slots: [ANYONE, both('baker', 'courier'), only('barista')],
    effects: [
      { keyword: 'teamwork', amount: 60, to: families('union-friendly') },
      { keyword: 'flair', amount: 15, each: upTo(8, families('union-friendly')) },
      { keyword: 'workerCost', amount: -10 },
    ],
    requires: [{ count: 1, building: 'canteen' }],
    description:
      'A union bargains over pay and hours for all its members at once, so that nobody has to ask alone.',
  },
} as const satisfies BuildingRows;
