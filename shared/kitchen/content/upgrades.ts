import { DOUBLING_COUNTS, DOUBLINGS } from './doublings';
import { FORKS } from './forks';
import { MACHINE_IDS } from './items';
import { GOLDEN_UPGRADES, HAND_UPGRADES } from './knacks';
import { APPRENTICES, PAIRINGS } from './pairings';
import { RECIPES } from './recipes';
import type { Upgrade } from './upgrade';

const DOUBLING_UPGRADES = MACHINE_IDS.flatMap((machine) =>
  DOUBLING_COUNTS.map((count, index): Upgrade => {
    const [name = '', line = ''] = DOUBLINGS[machine][index] ?? [];
    return {
      id: `${machine}-${count}`,
      name,
      line,
      picture: { kind: 'doubling', machine, tier: index + 1 },
      effects: [{ kind: 'speed', producers: [machine], factor: 2 }],
      needs: [count, machine],
      markup: 5,
    };
  }),
);

export const UPGRADES: readonly Upgrade[] = [
  ...DOUBLING_UPGRADES,
  ...PAIRINGS,
  ...APPRENTICES,
  ...HAND_UPGRADES,
  ...GOLDEN_UPGRADES,
  ...RECIPES,
  ...FORKS,
];

export const UPGRADE_BY_ID: ReadonlyMap<string, Upgrade> = new Map(UPGRADES.map((row) => [row.id, row]));
