import type { Lift } from './content/effects';
import { MACHINE_IDS, type ProducerId } from './content/items';
import type { Rules } from './content/rules';
import type { Counts } from './counts';

/** What a lift does to all that a producer makes. No purchase ever lowers what one adds, so the advice stays true. */
export function liftFactor(lift: Lift, producer: ProducerId, counts: Counts, rules: Rules): number {
  const owned = counts[producer];
  if (producer === 'autoClicker' || owned === 0) return 1;
  switch (lift.kind) {
    case 'firstOfEach':
      return 1 + ((lift.factor - 1) * Math.min(owned, lift.count)) / owned;
    case 'restOfEach':
      return 1 + ((lift.factor - 1) * Math.max(0, owned - lift.count)) / owned;
    case 'bakersDozen':
      return 1 + Math.floor(owned / 12) / owned;
    case 'hundreds':
      return 1 + (Math.floor(owned / 100) * lift.percent) / 100;
    case 'encouragement': {
      const newer = rules.machines[rules.machines.indexOf(producer) + 1];
      return newer ? 1 + (Math.floor(counts[newer] / lift.every) * lift.percent) / 100 : 1;
    }
    case 'fullSet':
      return MACHINE_IDS.every((machine) => counts[machine] > 0) ? 1 + lift.percent / 100 : 1;
  }
}
