import type { Benefit } from '../game/content/benefit';
import { msg } from '../text/phrase';
import { MANAGER_PERCENT_PER_BUS } from './content/rewards';

export function busBenefits(buses: number): Benefit[] {
  if (buses === 0) return [];
  return [
    {
      id: 'village-buses',
      source: msg('{buses, plural, one {# village bus} other {# village buses}} to the Café', { buses }),
      cafe: [{ kind: 'managerPay', percent: buses * MANAGER_PERCENT_PER_BUS }],
    },
  ];
}
