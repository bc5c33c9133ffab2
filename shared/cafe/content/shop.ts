export interface Ware {
  name: string;
  description: string;
  /** In coins. */
  price: number;
}

interface Furnishing extends Ware {
  adds: 'patience' | 'tips';
  percent: number;
}

/** The tray that holds one dish comes with the job. These hold two, then three. Saves count on both. */
export const TRAYS: readonly Ware[] = [
  { name: 'Double tray', description: 'Twice the dishes, half the shoe leather.', price: 250 },
  { name: 'Triple tray', description: 'Strictly speaking, a small door.', price: 1000 },
];

export const OUTFITS = {
  apron: { name: 'House apron', description: 'Smells faintly of cinnamon.', price: 0 },
  diner: { name: 'Diner mint', description: 'The hat doubles as a paper boat.', price: 200 },
  chef: { name: 'Chef’s whites', description: 'Fred wants the hat back by six.', price: 900 },
  waiter: { name: 'Head waiter', description: 'One eyebrow is raised as standard.', price: 4000 },
  frog: { name: 'Frog suit', description: 'Nobody has asked, and nobody will.', price: 20_000 },
  royal: { name: 'Donut royalty', description: 'Heavy is the head. Sticky, too.', price: 100_000 },
} as const satisfies Record<string, Ware>;

export const FURNITURE = {
  bunting: {
    name: 'Bunting',
    description: 'It is always somebody’s birthday.',
    price: 120,
    adds: 'tips',
    percent: 2,
  },
  monstera: {
    name: 'Cheese plant',
    description: 'Contains no cheese. Fred checked.',
    price: 200,
    adds: 'patience',
    percent: 4,
  },
  flowers: {
    name: 'Fresh flowers',
    description: 'Borrowed from the roundabout.',
    price: 400,
    adds: 'tips',
    percent: 3,
  },
  rug: {
    name: 'Braided rug',
    description: 'Hides the jam incident.',
    price: 700,
    adds: 'patience',
    percent: 5,
  },
  tablecloths: {
    name: 'Gingham cloths',
    description: 'Every table, dressed for a picnic.',
    price: 1200,
    adds: 'tips',
    percent: 4,
  },
  bookcase: {
    name: 'Bookcase',
    description: 'Every mystery has jam on the last page.',
    price: 2000,
    adds: 'patience',
    percent: 6,
  },
  lights: {
    name: 'Fairy lights',
    description: 'Took three weeks to untangle.',
    price: 3500,
    adds: 'tips',
    percent: 5,
  },
  gramophone: {
    name: 'Gramophone',
    description: 'Knows one song, and knows it well.',
    price: 6000,
    adds: 'patience',
    percent: 7,
  },
  portrait: {
    name: 'Old master',
    description: 'Still Life with Sprinkles, in oils.',
    price: 10_000,
    adds: 'tips',
    percent: 6,
  },
  aquarium: {
    name: 'Fish tank',
    description: 'They have been waiting since March.',
    price: 18_000,
    adds: 'patience',
    percent: 8,
  },
  stove: {
    name: 'Wood stove',
    description: 'Nobody leaves a warm seat in a hurry.',
    price: 35_000,
    adds: 'patience',
    percent: 10,
  },
  cat: {
    name: 'Café cat',
    description: 'Does no work. Gets all the credit.',
    price: 60_000,
    adds: 'tips',
    percent: 10,
  },
} as const satisfies Record<string, Furnishing>;

export type OutfitId = keyof typeof OUTFITS;
export type FurnitureId = keyof typeof FURNITURE;
export const OUTFIT_IDS = Object.keys(OUTFITS) as OutfitId[];
export const FURNITURE_IDS = Object.keys(FURNITURE) as FurnitureId[];

/** In donuts. */
export const MANAGER_PRICE = 25_000;
