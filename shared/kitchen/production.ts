import { Amount } from '../basics/amount';
import { boostOn, type Boosts } from './boosts';
import type { KitchenContext } from './context';
import { clickValueWith } from './prices';
import { setupOf, type Setup } from './setup';
import type { Kitchen } from './state';

/** Bonuses are multiplied as doubles. This drops their noise, so that 1.1 × 1.02 is 1.122. */
export function tidy(value: number): Amount {
  return new Amount(value.toPrecision(13));
}

/** What these plain clicks come to, with the Multipliers, the sprinkles and the Town. */
export function inDonuts(setup: Setup, clicks: number): Amount {
  return clickValueWith(setup.counts.multiplier).times(tidy(clicks * setup.bonus));
}

/** How many core clicks a second counts for right now. */
export function clicksPerSecond({ output, bonus }: Setup, boosts: Boosts): Amount {
  return tidy(output.perSecond * boostOn(boosts, 'everything') * bonus);
}

/** How many core clicks one press of the donut counts for right now. */
export function clicksPerPress(kitchen: Kitchen, context: KitchenContext): Amount {
  const { output, bonus } = setupOf(kitchen, context);
  return tidy(
    output.perPress * boostOn(kitchen.boosts, 'everything') * boostOn(kitchen.boosts, 'hand') * bonus,
  );
}

export function donutsPerSecond(kitchen: Kitchen, context: KitchenContext): Amount {
  return clickValueWith(kitchen.branch.run.core.multipliers).times(
    clicksPerSecond(setupOf(kitchen, context), kitchen.boosts),
  );
}

/** Every donut made counts towards sprinkles, whether or not it is later spent. */
export function recordDonuts(kitchen: Kitchen, made: Amount): void {
  const { branch } = kitchen;
  branch.run.donutsMade = branch.run.donutsMade.plus(made);
  branch.donutsMade = branch.donutsMade.plus(made);
  kitchen.lifetimeDonuts = kitchen.lifetimeDonuts.plus(made);
}
