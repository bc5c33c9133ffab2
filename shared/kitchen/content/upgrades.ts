import { DOUBLINGS } from './doublings';
import { FLAVOUR_UPGRADES } from './flavours';
import { FORKS } from './forks';
import { GOLDEN_UPGRADES, HAND_UPGRADES } from './hand-and-golden-upgrades';
import { APPRENTICES, PAIRINGS } from './pairings';
import type { Upgrade } from './upgrade';

export const UPGRADES: readonly Upgrade[] = [
  ...DOUBLINGS,
  ...PAIRINGS,
  ...APPRENTICES,
  ...HAND_UPGRADES,
  ...GOLDEN_UPGRADES,
  ...FLAVOUR_UPGRADES,
  ...FORKS,
];

export const UPGRADE_BY_ID: ReadonlyMap<string, Upgrade> = new Map(UPGRADES.map((row) => [row.id, row]));
