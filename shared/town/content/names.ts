import { msgFor } from '../../text/phrase';

/** A worker's name is one of each. The lists' lengths share no factor, so no two workers match. */
export const FIRST_NAMES = [
  msgFor('first name', 'Pip'),
  msgFor('first name', 'Hazel'),
  msgFor('first name', 'Basil'),
  msgFor('first name', 'Maple'),
  msgFor('first name', 'Olive'),
  msgFor('first name', 'Reuben'),
  msgFor('first name', 'Clementine'),
  msgFor('first name', 'Kit'),
  msgFor('first name', 'Saffron'),
  msgFor('first name', 'Alfie'),
  msgFor('first name', 'Poppy'),
  msgFor('first name', 'Juniper'),
  msgFor('first name', 'Milo'),
  msgFor('first name', 'Ginger'),
  msgFor('first name', 'Otto'),
  msgFor('first name', 'Coco'),
  msgFor('first name', 'Sage'),
  msgFor('first name', 'Benny'),
  msgFor('first name', 'Cherry'),
  msgFor('first name', 'Rollo'),
  msgFor('first name', 'Pepper'),
  msgFor('first name', 'Anise'),
  msgFor('first name', 'Dill'),
  msgFor('first name', 'Honey'),
  msgFor('first name', 'Colby'),
  msgFor('first name', 'Plum'),
  msgFor('first name', 'Sorrel'),
  msgFor('first name', 'Fig'),
  msgFor('first name', 'Mabel'),
  msgFor('first name', 'Chip'),
  msgFor('first name', 'Rosemary'),
];

export const SURNAMES = [
  msgFor('surname', 'Crumb'),
  msgFor('surname', 'Bunn'),
  msgFor('surname', 'Waffle'),
  msgFor('surname', 'Scone'),
  msgFor('surname', 'Treacle'),
  msgFor('surname', 'Muffin'),
  msgFor('surname', 'Crumpet'),
  msgFor('surname', 'Toffee'),
  msgFor('surname', 'Bagel'),
  msgFor('surname', 'Nutmeg'),
  msgFor('surname', 'Pretzel'),
  msgFor('surname', 'Custard'),
  msgFor('surname', 'Brioche'),
  msgFor('surname', 'Truffle'),
  msgFor('surname', 'Strudel'),
  msgFor('surname', 'Biscuit'),
  msgFor('surname', 'Fudge'),
];

/** A town's name until the player chooses one. The keys are saved, so never renamed. */
export const TOWN_NAMES = {
  sprinkleton: msgFor('name of a town', 'Sprinkleton'),
  glazebury: msgFor('name of a town', 'Glazebury'),
  doughford: msgFor('name of a town', 'Doughford'),
  'jam-hollow': msgFor('name of a town', 'Jam Hollow'),
  'little-fritter': msgFor('name of a town', 'Little Fritter'),
  'cruller-creek': msgFor('name of a town', 'Cruller Creek'),
  'upper-crust': msgFor('name of a town', 'Upper Crust'),
  sugarbrook: msgFor('name of a town', 'Sugarbrook'),
};
export type TownNameId = keyof typeof TOWN_NAMES;
export const TOWN_NAME_IDS = Object.keys(TOWN_NAMES) as TownNameId[];
