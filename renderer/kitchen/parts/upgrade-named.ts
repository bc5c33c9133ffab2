import type { Upgrade } from '../../../shared/kitchen/content/upgrade';
import { UPGRADE_BY_ID } from '../../../shared/kitchen/content/upgrades';

export function upgradeNamed(id: string): Upgrade {
  const upgrade = UPGRADE_BY_ID.get(id);
  if (!upgrade) throw new Error(`There is no upgrade "${id}"`);
  return upgrade;
}
