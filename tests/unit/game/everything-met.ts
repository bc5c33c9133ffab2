import { DAY } from '../../../shared/basics/time';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { TWIST_IDS } from '../../../shared/cafe/content/twists';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { CHAPTERS_EACH } from '../../../shared/regulars/content/chapters';
import { BUILDING_TYPES } from '../../../shared/town/content/catalogue';
import { HIGHEST_LEVEL } from '../../../shared/town/content/numbers';
import { prestigeForLevel } from '../../../shared/town/levels';
import { inBranch } from '../../balance/branches/seed';
import { giveRecipes } from '../cafe/special-game';
import { givePlans } from '../landmarks/raised';
import { busyGame } from './games';

/** A game on the Moon, whose player has come across all that there is. */
export function everythingMet() {
  const game = busyGame();
  const { career } = game;
  giveRecipes(career, RECIPE_IDS);
  inBranch(game, 'moon', { isNew: true });
  for (const system of SYSTEM_IDS) meet(career, system);
  givePlans(career);
  const { kitchen, town, regulars, wagers, weeks, branches } = career;
  kitchen.timePlayed += 200 * DAY;
  kitchen.golden.caught = 100;
  // One shop for each side of the choices.
  const [firstSides, others] = [true, false].map((isFirst) =>
    UPGRADES.filter(({ id, rival }) => !rival || id < rival === isFirst).map(({ id }) => id),
  );
  branches.left[0].kitchen.upgrades = firstSides;
  branches.left[1].kitchen.upgrades = others;
  town.prestige = prestigeForLevel(HIGHEST_LEVEL);
  town.buildings = BUILDING_TYPES.map((type, at) => ({
    id: at + 1,
    type,
    x: at % 8,
    y: at >> 3,
    workers: [],
  }));
  for (const who of CHARACTER_IDS) regulars.chaptersRead[who] = CHAPTERS_EACH;
  wagers.best['small-oven'] = DAY;
  Object.assign(weeks, { bestStars: Array(TOP_TIER).fill(10), twistsWorked: [...TWIST_IDS] });
  return game;
}
