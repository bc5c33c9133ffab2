import { reshape, type Fields } from './reshape';

/** Format 3 holds all that format 2 did, laid out for the systems of the long game. */
export function reshapeForLongGame(save: Fields): Fields {
  return {
    ...save,
    clock: { debts: [], leaps: [], offset: 0 },
    unseen: null,
    career: reshape(save.career, reshapeCareer),
  };
}

function reshapeCareer(career: Fields): Fields {
  return {
    ...career,
    kitchen: reshape(career.kitchen, nestKitchen),
    town: reshape(career.town, reshapeTown),
    metAt: {},
    recipes: null,
    regulars: null,
    wagers: null,
    districts: null,
    weeks: null,
    commissions: null,
    landmarks: null,
    branches: null,
  };
}

/** The one shop that there was becomes the first branch, and all the Career's donuts were made in it. */
function nestKitchen(kitchen: Fields): Fields {
  const {
    bakery,
    ovenLevel,
    machines,
    upgrades,
    donutsThisKitchen,
    timeInThisKitchen,
    sprinkles,
    perks,
    ...kept
  } = kitchen;
  const run = {
    core: bakery,
    ovenLevel,
    machines,
    upgrades,
    donutsMade: donutsThisKitchen,
    timePlayed: timeInThisKitchen,
    pinned: null,
  };
  return {
    ...kept,
    habits: habitsFrom(kept),
    branch: { run, lastRun: null, donutsMade: kept.lifetimeDonuts, sprinkles, perks, freePerks: 0 },
  };
}

/** Habits are tallied over about two days, so the Career's totals are scaled down to that. */
function habitsFrom({ clicks, golden, timePlayed }: Fields): Fields {
  const twoDays = 172_800_000;
  const share = Math.min(1, (twoDays / Number(timePlayed)) * -Math.expm1(-Number(timePlayed) / twoDays)) || 0;
  const caught = (golden as Fields | undefined)?.caught;
  return { clicks: Number(clicks) * share, goldenDonuts: Number(caught) * share, notedAt: timePlayed };
}

/** The names that format 2 gave a new town, and the id that each is saved as. */
const SUGGESTED_TOWN_NAMES = new Map<unknown, string>([
  ['Sprinkleton', 'sprinkleton'],
  ['Glazebury', 'glazebury'],
  ['Doughford', 'doughford'],
  ['Jam Hollow', 'jam-hollow'],
  ['Little Fritter', 'little-fritter'],
  ['Cruller Creek', 'cruller-creek'],
  ['Upper Crust', 'upper-crust'],
  ['Sugarbrook', 'sugarbrook'],
]);

function reshapeTown({ news, ...town }: Fields): Fields {
  const suggested = SUGGESTED_TOWN_NAMES.get(town.name);
  return {
    ...town,
    name: suggested ? { suggested } : town.name,
    unseenGains: news,
    formerRoles: {},
    history: [],
    tally: { replaced: 0, undone: 0 },
  };
}
