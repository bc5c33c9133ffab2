import { msg, msgFor, type Message } from '../../text/phrase';

interface Ware {
  name: Message;
  description: Message;
  /** In coins. */
  price: number;
}

interface Tray extends Ware {
  holds: number;
}

interface Furnishing extends Ware {
  adds: 'patience' | 'tips';
  percent: number;
}

/** The tray that holds one dish comes with the job. Each of these holds one more than the last. Saves count on both. */
export const TRAYS = {
  doubleTray: {
    name: msgFor('in the Café’s shop', 'Double tray'),
    description: msg('Twice the dishes, half the shoe leather.'),
    price: 250,
    holds: 2,
  },
  tripleTray: {
    name: msgFor('in the Café’s shop', 'Triple tray'),
    description: msg('Strictly speaking, a small door.'),
    price: 1000,
    holds: 3,
  },
} as const satisfies Record<string, Tray>;

const OUTFITS = {
  apron: {
    name: msgFor('in the Café’s shop', 'House apron'),
    description: msg('Smells faintly of cinnamon.'),
    price: 0,
  },
  diner: {
    name: msgFor('in the Café’s shop', 'Diner mint'),
    description: msg('The hat doubles as a paper boat.'),
    price: 200,
  },
  chef: {
    name: msgFor('in the Café’s shop', 'Chef’s whites'),
    description: msg('Fred wants the hat back by six.'),
    price: 900,
  },
  waiter: {
    name: msgFor('in the Café’s shop', 'Head waiter'),
    description: msg('One eyebrow is raised as standard.'),
    price: 4000,
  },
  frog: {
    name: msgFor('in the Café’s shop', 'Frog suit'),
    description: msg('Nobody has asked, and nobody will.'),
    price: 20_000,
  },
  royal: {
    name: msgFor('in the Café’s shop', 'Donut royalty'),
    description: msg('Heavy is the head. Sticky, too.'),
    price: 100_000,
  },
} as const satisfies Record<string, Ware>;

export const FURNITURE = {
  bunting: {
    name: msgFor('in the Café’s shop', 'Bunting'),
    description: msg('It is always somebody’s birthday.'),
    price: 120,
    adds: 'tips',
    percent: 2,
  },
  monstera: {
    name: msgFor('in the Café’s shop', 'Cheese plant'),
    description: msg('Contains no cheese. Fred checked.'),
    price: 200,
    adds: 'patience',
    percent: 4,
  },
  flowers: {
    name: msgFor('in the Café’s shop', 'Fresh flowers'),
    description: msg('Borrowed from the roundabout.'),
    price: 400,
    adds: 'tips',
    percent: 3,
  },
  rug: {
    name: msgFor('in the Café’s shop', 'Braided rug'),
    description: msg('Hides the jam incident.'),
    price: 700,
    adds: 'patience',
    percent: 5,
  },
  tablecloths: {
    name: msgFor('in the Café’s shop', 'Gingham cloths'),
    description: msg('Every table, dressed for a picnic.'),
    price: 1200,
    adds: 'tips',
    percent: 4,
  },
  bookcase: {
    name: msgFor('in the Café’s shop', 'Bookcase'),
    description: msg('Every mystery has jam on the last page.'),
    price: 2000,
    adds: 'patience',
    percent: 6,
  },
  lights: {
    name: msgFor('in the Café’s shop', 'Fairy lights'),
    description: msg('Took three weeks to untangle.'),
    price: 3500,
    adds: 'tips',
    percent: 5,
  },
  gramophone: {
    name: msgFor('in the Café’s shop', 'Gramophone'),
    description: msg('Knows one song, and knows it well.'),
    price: 6000,
    adds: 'patience',
    percent: 7,
  },
  portrait: {
    name: msgFor('in the Café’s shop', 'Old master'),
    description: msg('Still Life with Sprinkles, in oils.'),
    price: 10_000,
    adds: 'tips',
    percent: 6,
  },
  aquarium: {
    name: msgFor('in the Café’s shop', 'Fish tank'),
    description: msg('They have been waiting since March.'),
    price: 18_000,
    adds: 'patience',
    percent: 8,
  },
  stove: {
    name: msgFor('in the Café’s shop', 'Wood stove'),
    description: msg('Nobody leaves a warm seat in a hurry.'),
    price: 35_000,
    adds: 'patience',
    percent: 10,
  },
  cat: {
    name: msgFor('in the Café’s shop', 'Café cat'),
    description: msg('Does no work. Gets all the credit.'),
    price: 60_000,
    adds: 'tips',
    percent: 10,
  },
} as const satisfies Record<string, Furnishing>;

export const WARES = { ...TRAYS, ...OUTFITS, ...FURNITURE };

export type WareId = keyof typeof WARES;
export type TrayId = keyof typeof TRAYS;
export type OutfitId = keyof typeof OUTFITS;
export type FurnitureId = keyof typeof FURNITURE;
export const TRAY_IDS = Object.keys(TRAYS) as TrayId[];
export const OUTFIT_IDS = Object.keys(OUTFITS) as OutfitId[];
export const FURNITURE_IDS = Object.keys(FURNITURE) as FurnitureId[];

/** In donuts. */
export const MANAGER_PRICE = 25_000;
