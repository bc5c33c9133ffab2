import { Amount } from '../../basics/amount';
import { priceOf, type Purchase } from '../auto-buyer/purchases';
import { boostOn } from '../boosts';
import type { ItemId } from '../content/items';
import type { Upgrade } from '../content/upgrade';
import { paceOf } from '../habits';
import type { Setup } from '../setup';
import { quantityOffered, roomFor } from '../shop';
import type { Kitchen } from '../state';
import { appraiserOf, multipliersOpened, secondsFor, type Appraisal } from './appraisal';
import type { Advice, ItemView, OfferView, OvenView, UpgradeView } from './types';
import type { WaitFor } from './waits';

/** Prices and advises on the offers of one view, and then marks the best of them. */
export class Offers {
  readonly #kitchen: Kitchen;
  readonly #setup: Setup;
  readonly #waitFor: WaitFor;
  readonly #appraiser: ReturnType<typeof appraiserOf>;
  #best: { advice: Advice; seconds: number } | null = null;

  constructor(kitchen: Kitchen, setup: Setup, waitFor: WaitFor) {
    this.#kitchen = kitchen;
    this.#setup = setup;
    this.#waitFor = waitFor;
    this.#appraiser = appraiserOf(setup, paceOf(kitchen));
  }

  item<Id extends ItemId>(id: Id): ItemView & { id: Id } {
    const { bulk, branch } = this.#kitchen;
    const quantity = quantityOffered(this.#setup, id, bulk, branch.run.core.donuts);
    const purchase = { item: id, quantity };
    const full = roomFor(this.#setup, id) === 0;
    const offer = full
      ? { price: priceOf(this.#setup, purchase).toString(), affordable: false, advice: null }
      : this.#offer(purchase, this.#appraiser.item(id, quantity));
    return { id, count: this.#setup.counts[id], quantity, full, ...offer };
  }

  oven(): OvenView {
    const oven = this.item('oven');
    const multipliers = oven.full ? 0 : multipliersOpened(this.#setup);
    const onceFilled = {
      multipliers,
      price: priceOf(this.#setup, { item: 'multiplier', quantity: multipliers }).toString(),
      addsPerSecond: this.#boosted(this.#appraiser.item('multiplier', multipliers)).addsPerSecond,
    };
    return { ...oven, room: this.#setup.ovenRoom, onceFilled: multipliers > 0 ? onceFilled : null };
  }

  upgrade(upgrade: Upgrade): UpgradeView {
    return { id: upgrade.id, ...this.#offer({ upgrade }, this.#appraiser.upgrade(upgrade)) };
  }

  markBest(): void {
    if (this.#best) this.#best.advice.best = true;
  }

  #boosted(appraisal: Appraisal): Appraisal {
    const { boosts } = this.#kitchen;
    const [everything, hand] = [boostOn(boosts, 'everything'), boostOn(boosts, 'hand')];
    if (everything * hand === 1) return appraisal;
    return {
      ...appraisal,
      addsPerSecond: Amount.mul(appraisal.addsPerSecond, everything).toString(),
      addsPerClick: Amount.mul(appraisal.addsPerClick, everything * hand).toString(),
    };
  }

  #offer(purchase: Purchase, appraisal: Appraisal): OfferView {
    const { donuts } = this.#kitchen.branch.run.core;
    const price = priceOf(this.#setup, purchase);
    const affordable = donuts.gte(price);
    const advice = {
      ...this.#boosted(appraisal),
      wait: affordable ? 0 : this.#waitFor(purchase),
      best: false,
    };

    // Payback alone would favour a marvel that is a week away over a good thing to be had now.
    const saving = affordable ? 0 : secondsFor(price.minus(donuts), this.#appraiser.income);
    const seconds = saving + (appraisal.paybackSeconds ?? Infinity);
    if (seconds < (this.#best?.seconds ?? Infinity)) this.#best = { advice, seconds };
    return { price: price.toString(), affordable, advice };
  }
}
