import { addUp } from '../../../shared/game/benefits';
import { applyTownAction } from '../../../shared/town/actions';
import { BUILDING_TYPES } from '../../../shared/town/content/catalogue';
import { HIGHEST_LEVEL, LARGEST_MAP, MOST_WORKERS } from '../../../shared/town/content/numbers';
import type { TownContext } from '../../../shared/town/context';
import { prestigeForLevel } from '../../../shared/town/levels';
import { allLots } from '../../../shared/town/lots';
import { newTown, type Town } from '../../../shared/town/state';

/** Shares no factor with the size of the catalogue, so every type comes up, each time among new neighbours. */
const STRIDE = 7;

/** The most that a town can be: the largest map with every lot built on, and every worker hired and at work. */
export function fullTown(): Town {
  const town = newTown(100);
  const context: TownContext = {
    purse: { coins: Number.MAX_SAFE_INTEGER },
    managerPay: 0,
    benefits: addUp([]).town,
    emit() {},
  };
  while (town.workers.length < MOST_WORKERS) {
    const candidate = town.candidates[town.workers.length % town.candidates.length]!;
    applyTownAction(town, { type: 'hire', candidate: candidate.id }, context);
  }
  town.prestige = prestigeForLevel(HIGHEST_LEVEL);
  town.buildings = allLots(LARGEST_MAP).map((lot, index) => ({
    id: index + 1,
    type: BUILDING_TYPES[(index * STRIDE + lot.y) % BUILDING_TYPES.length]!,
    ...lot,
    workers: [],
  }));
  applyTownAction(town, { type: 'assignBest' }, context);
  return town;
}
