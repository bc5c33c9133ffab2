import type { Amount } from '../../basics/amount';
import type { ItemId } from '../content/items';
import type { Upgrade } from '../content/upgrade';
import { steadyClicks } from '../golden';
import { curveOf, priceOfMany, priceOfUpgrade } from '../prices';
import type { Setup } from '../setup';
import { quantityOffered, roomFor } from '../shop';
import type { Kitchen } from '../state';
import { appraiserOf, incomeOf, secondsFor, type Appraisal } from './appraisal';
import type { Advice, ItemView, OfferView, UpgradeView } from './types';

/** Prices and advises on the offers of one view, and then marks the best of them. */
export class Offers {
  readonly #kitchen: Kitchen;
  readonly #setup: Setup;
  #best: { advice: Advice; seconds: number } | null = null;

  constructor(kitchen: Kitchen, setup: Setup) {
    this.#kitchen = kitchen;
    this.#setup = setup;
  }

  item<Id extends ItemId>(id: Id): ItemView & { id: Id } {
    const count = this.#setup.counts[id];
    const quantity = quantityOffered(
      this.#setup,
      id,
      this.#kitchen.bulk,
      this.#kitchen.branch.run.core.donuts,
    );
    const price = priceOfMany(curveOf(this.#setup.rules, id), count, quantity);
    const full = roomFor(this.#setup, id) === 0;
    const offer = full
      ? { price: price.toString(), affordable: false, advice: null }
      : this.#offer(price, appraiserOf(this.#setup).item(id, quantity));
    return { id, count, quantity, full, ...offer };
  }

  upgrade(upgrade: Upgrade): UpgradeView {
    return {
      id: upgrade.id,
      ...this.#offer(priceOfUpgrade(this.#setup.rules, upgrade), appraiserOf(this.#setup).upgrade(upgrade)),
    };
  }

  markBest(): void {
    if (this.#best) this.#best.advice.best = true;
  }

  #offer(price: Amount, appraisal: Appraisal): OfferView {
    const { donuts } = this.#kitchen.branch.run.core;
    const { output } = this.#setup;
    const { perSecond, steady } = incomeOf(this.#setup);
    const affordable = donuts.gte(price);
    const isHandOnly = output.perSecond === 0;
    const wait = affordable ? 0 : secondsFor(price.minus(donuts), isHandOnly ? steady : perSecond);
    const advice = { ...appraisal, secondsToAfford: isHandOnly && !affordable ? null : wait, best: false };

    // Payback alone would favour a marvel that is a week away over a good thing to be had now.
    const steadyWait = isHandOnly ? wait : wait * (output.perSecond / steadyClicks(output));
    const seconds = steadyWait + (appraisal.paybackSeconds ?? Infinity);
    if (seconds < (this.#best?.seconds ?? Infinity)) this.#best = { advice, seconds };
    return { price: price.toString(), affordable, advice };
  }
}
