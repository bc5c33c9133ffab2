import { reshape, type Fields } from './reshape';

/** Format 3 holds all that format 2 did, laid out for the systems of the long game. */
export function reshapeForLongGame(save: Fields): Fields {
  return { ...save, career: reshape(save.career, reshapeCareer) };
}

function reshapeCareer(career: Fields): Fields {
  return { ...career, kitchen: reshape(career.kitchen, nestKitchen) };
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
  };
  return { ...kept, branch: { run, donutsMade: kept.lifetimeDonuts, sprinkles, perks } };
}
