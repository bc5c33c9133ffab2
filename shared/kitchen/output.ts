import { recordOf } from '../basics/lists';
import { PRODUCER_IDS, type ProducerId } from './content/items';
import type { Rules } from './content/rules';
import type { Counts } from './counts';
import { lineUpOf, totalsOf, work, type LineUp, type Totals } from './line-up';
import type { Tuning } from './tuning';

/** What a Kitchen does, counted in plain clicks. Multipliers, sprinkles and the Town come on top. */
export interface Output extends Totals {
  tuning: Tuning;
  lineUp: LineUp;
  /** How many there are of each in the line-up, and what each makes. */
  owned: readonly number[];
  made: readonly number[];
  /** The one that makes the most. */
  busiest: ProducerId;
}

export function outputOf(rules: Rules, counts: Counts, tuning: Tuning): Output {
  const lineUp = lineUpOf(rules)(tuning);
  return outputFrom(
    lineUp,
    lineUp.producers.map((id) => counts[id]),
  );
}

export function outputFrom(lineUp: LineUp, owned: readonly number[]): Output {
  const { made, busiest } = work(lineUp, owned);
  const { produced, presses, perPress, perSecond } = totalsOf(lineUp, owned, made);
  const { tuning, producers } = lineUp;
  return {
    tuning,
    lineUp,
    owned,
    made,
    busiest: producers[busiest] ?? 'autoClicker',
    produced,
    presses,
    perPress,
    perSecond,
  };
}

export function byProducer({ lineUp, made }: Output): Record<ProducerId, number> {
  return recordOf(PRODUCER_IDS, (id) => made[lineUp.producers.indexOf(id)] ?? 0);
}
