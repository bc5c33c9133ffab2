import type { Benefit } from '../game/content/benefit';
import type { ProducerId } from '../kitchen/content/items';
import type { Rules } from '../kitchen/content/rules';
import { msg } from '../text/phrase';
import { FAMILIES, type Family } from '../town/content/building';
import { FAMILY_IDS, SPED_UP_BY } from './content/families';
import type { ByFamily } from './survey';

/** A family's part of a Kitchen that has these machines. */
export function producersOf(family: Family, machines: Rules['machines']): ProducerId[] {
  return (['autoClicker', ...machines] as const).filter((producer) => SPED_UP_BY[producer] === family);
}

export function districtBenefits(speeds: ByFamily, machines: Rules['machines']): Benefit[] {
  return FAMILY_IDS.flatMap((family): Benefit[] => {
    const producers = producersOf(family, machines);
    if (speeds[family] === 0 || producers.length === 0) return [];
    return [
      {
        id: `${family}-districts`,
        source: msg('{family} districts', { family: FAMILIES[family].name }),
        kitchen: [{ kind: 'family', producers, factor: (100 + speeds[family]) / 100 }],
      },
    ];
  });
}
