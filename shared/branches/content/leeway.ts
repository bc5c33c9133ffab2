/** The rules that rosettes can change, as they stand with none. A yes or no is 1 or 0. */
export const NO_LEEWAY = {
  freePerks: 0,
  takesFavourites: 0,
  retiresByRule: 0,
  buysPerks: 0,
  berths: 2,
  orders: 4,
  draughtsStopped: 0,
  bottomStepHelp: 0,
  trainSpeed: 1,
  kindsFavoured: 1,
  hooks: 8,
  heirloomsOffered: 3,
  heirloomsKept: 0,
};
export type Leeway = typeof NO_LEEWAY;
