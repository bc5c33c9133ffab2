import { addCapped } from '../basics/counting';
import { retirementMark } from '../branches/upkeep';
import { advanceKitchen } from '../kitchen/advance';
import type { KitchenContext } from '../kitchen/context';
import { retire } from '../kitchen/retirement';
import { setupOf } from '../kitchen/setup';
import { benefitsOf } from './benefits';
import type { Emit } from './events';
import { withListeners } from './listeners';
import type { Career } from './state';

/** Advances the Kitchen, and has Fred retire at each moment that the player's rule names. */
export function advanceRetiring(career: Career, ms: number, first: KitchenContext, emit: Emit): void {
  const { kitchen, branches } = career;
  let context = first;
  for (let remaining = ms; remaining > 0;) {
    const mark = branches ? retirementMark(branches, kitchen) : undefined;
    remaining = advanceKitchen(kitchen, remaining, context, mark);
    if (!branches || !mark || kitchen.branch.donutsMade.lt(mark)) continue;

    const sprinkles = retire(kitchen, setupOf(kitchen, context));
    // The other systems answer now, not when the whole absence is over, since the next Kitchen depends on them.
    const answers = withListeners(career, (tell) =>
      tell({ place: 'kitchen', event: { type: 'retired', sprinkles } }),
    );
    for (const answer of answers.slice(1)) emit(answer);
    branches.retiredAlone++;
    branches.records.retiredByRule = addCapped(branches.records.retiredByRule ?? 0, 1);
    emit({ place: 'branches', event: { type: 'retiredByRule', sprinkles } });
    context = { ...context, benefits: benefitsOf(career).kitchen };
  }
}
