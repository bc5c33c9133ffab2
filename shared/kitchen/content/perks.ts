import type { Effect } from './effects';

/** Each perk is a keepsake from one of Fred's retirements, and its id names the thing to draw. Ids are saved. */
export const PERK_IDS = [
  'gold-watch',
  'spare-keys',
  'slippers',
  'shopping-list',
  'fishing-rod',
  'pilot-light',
  'garden-gnome',
  'oven-shelf',
  'toolbox',
  'deckchair',
  'postcard',
  'telescope',
  'memoirs',
  'alarm-clock',
] as const;
export type PerkId = (typeof PERK_IDS)[number];

export interface Perk {
  name: string;
  line: string;
  /** In sprinkles. */
  price: number;
  effects: Effect[];
}

export const PERKS: Record<PerkId, Perk> = {
  'gold-watch': {
    name: 'Gold Watch',
    line: 'They give you one just when you stop needing to know the time.',
    price: 2,
    effects: [{ kind: 'goldenRate', factor: 1.1 }],
  },
  'spare-keys': {
    name: 'Spare Keys',
    line: 'I let myself in last night and set a few things up.',
    price: 3,
    effects: [{ kind: 'headStart', items: ['multiplier', 'autoClicker'], count: 25 }],
  },
  slippers: {
    name: 'Slippers',
    line: 'A comfortable baker has a lighter hand.',
    price: 5,
    effects: [{ kind: 'handShare', percent: 3 }],
  },
  'shopping-list': {
    name: 'Shopping List',
    line: 'I need something to do with my mornings. Let me run the errands.',
    price: 10,
    effects: [{ kind: 'autoBuyer' }],
  },
  'fishing-rod': {
    name: 'Fishing Rod',
    line: 'No fish yet. I keep catching these shiny donuts.',
    price: 20,
    effects: [{ kind: 'goldenSize', factor: 1.25 }],
  },
  'pilot-light': {
    name: 'Pilot Light',
    line: 'I never could bring myself to blow it out.',
    price: 40,
    effects: [{ kind: 'headStart', items: ['oven'], count: 4 }],
  },
  'garden-gnome': {
    name: 'Garden Gnome',
    line: 'He does nothing all day, and the trees adore him. I am taking notes.',
    price: 75,
    effects: [{ kind: 'speed', producers: ['orchard'], factor: 2 }],
  },
  'oven-shelf': {
    name: 'Extra Shelf',
    line: 'I took up woodwork. It is only slightly on fire.',
    price: 150,
    effects: [{ kind: 'ovenRoom', multipliers: 2 }],
  },
  toolbox: {
    name: 'Toolbox',
    line: 'I found these in the shed. I don’t remember having a shed.',
    price: 300,
    effects: [{ kind: 'headStart', items: ['conveyor', 'robot'], count: 50 }],
  },
  deckchair: {
    name: 'Deckchair',
    line: 'Three hours to unfold. Worth every minute.',
    price: 600,
    effects: [{ kind: 'everything', factor: 1.25 }],
  },
  postcard: {
    name: 'Seaside Postcard',
    line: 'Weather fine. Went to see a volcano. Could not help stirring it.',
    price: 1500,
    effects: [
      { kind: 'speed', producers: ['volcano'], factor: 2 },
      { kind: 'speed', producers: ['portal'], factor: 1.5 },
    ],
  },
  telescope: {
    name: 'Telescope',
    line: 'I only look to see if they need turning over.',
    price: 4000,
    effects: [{ kind: 'speed', producers: ['planet'], factor: 1.5 }],
  },
  memoirs: {
    name: 'Fred’s Memoirs',
    line: 'Nine hundred pages, with a hole through the middle of each.',
    price: 10_000,
    effects: [{ kind: 'ovenRoom', multipliers: 3 }],
  },
  'alarm-clock': {
    name: 'Broken Alarm Clock',
    line: 'It was no accident.',
    price: 25_000,
    effects: [{ kind: 'everything', factor: 2 }],
  },
};

/** s sprinkles in all take `firstAt` × s^`power` lifetime donuts. Each adds `bonusPercent` for good. */
export const SPRINKLES = { firstAt: 1e8, power: 5, bonusPercent: 10, limit: 1e12 };
