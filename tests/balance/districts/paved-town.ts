import { FAMILY_IDS } from '../../../shared/districts/content/families';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import { LARGEST_MAP } from '../../../shared/town/content/numbers';
import { settleWorkers } from '../../../shared/town/scoring/settle';
import type { Town } from '../../../shared/town/state';

const BLOCK = 5;
/** Where each family's block has its far corner. */
const CORNERS = [
  [0, 0],
  [11, 0],
  [5, 5],
  [0, 11],
  [11, 11],
] as const;

/** Rebuilds a full town with a 5×5 district of each family, and a worker in every building that needs one. */
export function paveTown(town: Town): Town {
  if (town.buildings.length < LARGEST_MAP ** 2) throw new Error('The town is not full');
  const workers = town.workers.map(({ id }) => id);
  const buildings = town.buildings.map((building) => {
    const block = CORNERS.findIndex(([x, y]) =>
      [building.x - x, building.y - y].every((offset) => offset >= 0 && offset < BLOCK),
    );
    const kin = BUILDING_TYPES.filter((type) => BUILDINGS[type].family === FAMILY_IDS[block]);
    const type = kin[building.id % kin.length] ?? building.type;
    return { ...building, type, workers: BUILDINGS[type].slots.length > 0 ? [workers.pop() ?? null] : [] };
  });
  return { ...town, buildings: settleWorkers(buildings), history: [] };
}
