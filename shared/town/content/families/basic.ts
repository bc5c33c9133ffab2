import { awayFrom, employing, types, type BuildingRows } from '../building';
import { ANYONE, either, only } from '../roles';

export const BASIC = {
  garage: {
    name: 'Garage',
    family: 'basic',
    level: 1,
    cost: 100,
    base: 10,
    range: 1,
    slots: [ANYONE],
    effects: [{ keyword: 'prestige', amount: 10 }],
    description: 'Many firms begin in a garage, because a space you already have costs no extra rent.',
  },
  van: {
    name: 'Van',
    family: 'basic',
    level: 2,
    cost: 250,
    base: 10,
    range: 1,
    slots: [only('courier')],
    effects: [{ keyword: 'reach', amount: 1 }],
    description: 'Drivers load a van in reverse order, so that the first delivery is nearest the doors.',
  },
  office: {
    name: 'Office',
    family: 'basic',
    level: 2,
    cost: 500,
    base: 20,
    range: 2,
    slots: [either('baker', 'barista')],
    effects: [{ keyword: 'prestige', amount: 10 }],
    description: 'An office keeps the records: who ordered what, who has paid, and who is still owed.',
  },
  house: {
    name: 'House',
    family: 'basic',
    level: 3,
    cost: 1000,
    base: 15,
    range: 2,
    slots: [only('baker'), only('decorator')],
    effects: [{ keyword: 'reach', amount: 1 }],
    description:
      'Before factories, most cloth was spun and woven at home. That is where “cottage industry” comes from.',
  },
  'market-stall': {
    name: 'Market Stall',
    family: 'basic',
    level: 5,
    cost: 2500,
    base: 35,
    range: 1,
    slots: [only('barista'), either('baker', 'decorator')],
    effects: [
      { keyword: 'prestige', amount: 25, to: employing('barista') },
      { keyword: 'pride', amount: 10, each: { count: 'types', most: 6 } },
    ],
    description:
      'Stallholders often rent their pitch by the day, which makes a market a cheap place to test an idea.',
  },
  windmill: {
    name: 'Windmill',
    family: 'basic',
    level: 13,
    cost: 6000,
    base: 70,
    range: 2,
    slots: [],
    effects: [
      { keyword: 'teamwork', amount: 15, to: employing('baker'), when: awayFrom(types('skyscraper')) },
    ],
    requires: [{ count: 3, role: 'baker' }],
    description: 'A miller sets the gap between two millstones to choose how fine the flour will be.',
  },
} as const satisfies BuildingRows;
