import type { SiteId } from '../../../shared/branches/content/sites';
import { ALL_MACHINE_IDS, type MachineId } from '../../../shared/kitchen/content/items';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { drawing, placed } from '../drawing';
import { bakeryLife, bakeryWalls, copiesShown } from '../kitchen/bakery';
import { skyIn, type Daylight } from '../kitchen/daylight';
import { cat } from '../kitchen/furnishings';
import { OVEN_PLACES } from '../kitchen/oven';
import { ROOM } from '../kitchen/room';
import { loadPremises } from './sites';

export interface Shop {
  ovenLevel: number;
  machines: Partial<Record<MachineId, number>>;
  upgrades: readonly string[];
}

/**
 * A whole shop as it was left: Fred has gone on, and a cat minds the table.
 * It is `ROOM`'s size and has thousands of shapes, so paint it with `mountPainting` and not as an image.
 */
export async function drawStillShop(
  site: SiteId,
  { ovenLevel, machines, upgrades }: Shop,
  light: Daylight = 'morning',
): Promise<string> {
  const premises = await loadPremises(site);
  const pictures = upgrades.flatMap((owned) => UPGRADES.find(({ id }) => id === owned)?.picture ?? []);
  const copies = Object.fromEntries(ALL_MACHINE_IDS.map((id) => [id, copiesShown(machines[id] ?? 0)]));
  return drawing(
    ROOM.width,
    ROOM.height,
    bakeryWalls(premises, light, pictures),
    bakeryLife(premises, skyIn(light), { ovenLevel, ovenDonuts: OVEN_PLACES, copies }, 0),
    placed(premises.table, 300, 534),
    placed(cat(0), 296, 476),
  );
}
