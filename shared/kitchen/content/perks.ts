import { msg, type Phrase } from '../../text/phrase';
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
  name: Phrase;
  line: Phrase;
  /** In sprinkles. */
  price: number;
  effects: Effect[];
}

export const PERKS: Record<PerkId, Perk> = {
  'gold-watch': {
    name: msg('Gold Watch'),
    line: msg('They give you one just when you stop needing to know the time.'),
    price: 2,
    effects: [{ kind: 'goldenRate', factor: 1.1 }],
  },
  'spare-keys': {
    name: msg('Spare Keys'),
    line: msg('I let myself in last night and set a few things up.'),
    price: 3,
    effects: [{ kind: 'headStart', items: ['multiplier', 'autoClicker'], count: 25 }],
  },
  slippers: {
    name: msg('Slippers'),
    line: msg('A comfortable baker has a lighter hand.'),
    price: 5,
    effects: [{ kind: 'handShare', percent: 3 }],
  },
  'shopping-list': {
    name: msg('Shopping List'),
    line: msg('I need something to do with my mornings. Let me run the errands.'),
    price: 10,
    effects: [{ kind: 'autoBuyer' }],
  },
  'fishing-rod': {
    name: msg('Fishing Rod'),
    line: msg('No fish yet. I keep catching these shiny donuts.'),
    price: 20,
    effects: [{ kind: 'goldenSize', factor: 1.25 }],
  },
  'pilot-light': {
    name: msg('Pilot Light'),
    line: msg('I never could bring myself to blow it out.'),
    price: 40,
    effects: [{ kind: 'headStart', items: ['oven'], count: 4 }],
  },
  'garden-gnome': {
    name: msg('Garden Gnome'),
    line: msg('He does nothing all day, and the trees adore him. I am taking notes.'),
    price: 75,
    effects: [{ kind: 'speed', producers: ['orchard'], factor: 2 }],
  },
  'oven-shelf': {
    name: msg('Extra Shelf'),
    line: msg('I took up woodwork. It is only slightly on fire.'),
    price: 150,
    effects: [{ kind: 'ovenRoom', multipliers: 2 }],
  },
  toolbox: {
    name: msg('Toolbox'),
    line: msg('I found these in the shed. I don’t remember having a shed.'),
    price: 300,
    effects: [{ kind: 'headStart', items: ['conveyor', 'robot'], count: 50 }],
  },
  deckchair: {
    name: msg('Deckchair'),
    line: msg('Three hours to unfold. Worth every minute.'),
    price: 600,
    effects: [{ kind: 'everything', factor: 1.25 }],
  },
  postcard: {
    name: msg('Seaside Postcard'),
    line: msg('Weather fine. Went to see a volcano. Could not help stirring it.'),
    price: 1500,
    effects: [
      { kind: 'speed', producers: ['volcano'], factor: 2 },
      { kind: 'speed', producers: ['portal'], factor: 1.5 },
    ],
  },
  telescope: {
    name: msg('Telescope'),
    line: msg('I only look to see if they need turning over.'),
    price: 4000,
    effects: [{ kind: 'speed', producers: ['planet'], factor: 1.5 }],
  },
  memoirs: {
    name: msg('Fred’s Memoirs'),
    line: msg('Nine hundred pages, with a hole through the middle of each.'),
    price: 10_000,
    effects: [{ kind: 'ovenRoom', multipliers: 3 }],
  },
  'alarm-clock': {
    name: msg('Broken Alarm Clock'),
    line: msg('It was no accident.'),
    price: 25_000,
    effects: [{ kind: 'everything', factor: 2 }],
  },
};

/** s sprinkles in all take `firstAt` × s^`power` lifetime donuts. Each adds `bonusPercent` for good. */
export const SPRINKLES = { firstAt: 1e8, power: 5, bonusPercent: 10, limit: 1e12 };
