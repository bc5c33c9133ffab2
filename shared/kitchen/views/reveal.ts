import { Amount } from '../../basics/amount';
import { memoizeByObject } from '../../basics/memoize';
import type { MachineId, PriceCurve } from '../content/items';
import { SPRINKLES } from '../content/perks';
import type { Rules } from '../content/rules';
import { countOf } from '../counts';
import { priceOfNext, priceOfUpgrade } from '../prices';
import type { Setup } from '../setup';
import type { Kitchen } from '../state';
import { isUnlocked, unmetNeeds, upgradesLeft, upgradesOnSale } from '../upgrades';
import { describeNeeds } from '../words/needs';
import type { CareerView, LockedView } from './types';

const TEASED = 2;
/** Lifetime donuts at which each part of the screen appears. */
const APPEARS_AT = { advice: 100, bulk: 2000, stats: 20_000, retirement: SPRINKLES.firstAt };

// Half its price, so that a machine is there to be saved for.
const metAt = memoizeByObject((curve: PriceCurve) => priceOfNext(curve, 0).div(2));

function donutsSeen({ lifetimeDonuts, branch }: Kitchen): Amount {
  return Amount.max(lifetimeDonuts, branch.run.core.donuts);
}

/** Once met, a machine stays in the branch's shop, through every retirement. */
export function machinesMet(kitchen: Kitchen, { machines, prices }: Rules): MachineId[] {
  const seen = Amount.max(kitchen.branch.donutsMade, kitchen.branch.run.core.donuts);
  const last = machines.findLastIndex((id) => countOf(kitchen, id) > 0 || seen.gte(metAt(prices[id])));
  return machines.slice(0, last + 1);
}

export function partsRevealed(kitchen: Kitchen, setup: Setup): CareerView['revealed'] {
  const seen = donutsSeen(kitchen).toNumber();
  const isVeteran = kitchen.branch.sprinkles > 0 || kitchen.retirements > 0;
  return {
    advice: isVeteran || seen >= APPEARS_AT.advice,
    bulk: isVeteran || seen >= APPEARS_AT.bulk || kitchen.bulk !== 1,
    oven: isVeteran || setup.counts.oven > 0 || setup.counts.multiplier >= setup.rules.oven.firstRoom,
    upgrades: isVeteran || setup.upgrades.length > 0 || upgradesOnSale(setup).length > 0,
    stats: isVeteran || seen >= APPEARS_AT.stats,
    retirement: isVeteran || seen >= APPEARS_AT.retirement,
    perks: isVeteran,
  };
}

/** The next machines, and when those run out, the cheapest upgrades not yet on sale. */
export function nextLocked(setup: Setup, machinesMet: number): LockedView[] {
  const machines = setup.rules.machines.slice(machinesMet, machinesMet + TEASED).map((id): LockedView => ({
    kind: 'machine',
    id,
    price: priceOfNext(setup.rules.prices[id], 0).toString(),
  }));
  const upgrades = upgradesLeft(setup)
    .filter((upgrade) => !isUnlocked(setup, upgrade))
    .slice(0, TEASED - machines.length)
    .map((upgrade): LockedView => ({
      kind: 'upgrade',
      id: upgrade.id,
      price: priceOfUpgrade(setup.rules, upgrade).toString(),
      hint: describeNeeds(unmetNeeds(setup, upgrade)),
    }));
  return [...machines, ...upgrades];
}
