import type { Town } from '../state';
import type { Step } from './steps';

/** A building cannot be borrowed for nothing: once the town has had the good of it, undoing its purchase is a sale. */

/** For a round, in which even an un-manned building counts for its neighbours. */
export function useEveryPurchase(town: Town): void {
  markUsed(town, unusedPurchases(town));
}

/** Marks enough of them that the town, without the rest, would be no worse by this measure. */
export function usePurchasesBehind(town: Town, measure: (town: Town) => number): void {
  const purchases = unusedPurchases(town);
  const enjoyed = purchases.length > 0 ? measure(town) : 0;
  if (enjoyed === 0) return;
  let pared = town;
  const needed = purchases.filter((step) => {
    const without = { ...pared, buildings: pared.buildings.filter(({ id }) => id !== step.building) };
    if (measure(without) < enjoyed) return true;
    pared = without;
    return false;
  });
  markUsed(town, needed);
}

/** Those whose buildings are standing, the newest first. */
function unusedPurchases({ history }: Town): Step[] {
  const newestFirst = history.toReversed();
  const wasSoldSince = (step: Step, age: number) =>
    newestFirst.slice(0, age).some(({ sold, building }) => sold && building === step.building);
  return newestFirst.filter((step, age) => step.bought?.used === false && !wasSoldSince(step, age));
}

function markUsed(town: Town, steps: Step[]): void {
  if (steps.length === 0) return;
  town.history = town.history.map((step) =>
    step.bought && steps.includes(step) ? { ...step, bought: { ...step.bought, used: true } } : step,
  );
}
