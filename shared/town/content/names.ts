/** A worker's name is one of each. The lists' lengths share no factor, so no two workers match. */
export const FIRST_NAMES = `Pip Hazel Basil Maple Olive Reuben Clementine Kit Saffron Alfie Poppy Juniper Milo
  Ginger Otto Coco Sage Benny Cherry Rollo Pepper Anise Dill Honey Colby Plum Sorrel Fig Mabel Chip Rosemary`.split(
  /\s+/,
);

export const SURNAMES =
  `Crumb Bunn Waffle Scone Treacle Muffin Crumpet Toffee Bagel Nutmeg Pretzel Custard Brioche
  Truffle Strudel Biscuit Fudge`.split(/\s+/);

/** A town's name until the player chooses one. */
export const TOWN_NAMES = [
  'Sprinkleton',
  'Glazebury',
  'Doughford',
  'Jam Hollow',
  'Little Fritter',
  'Cruller Creek',
  'Upper Crust',
  'Sugarbrook',
];
