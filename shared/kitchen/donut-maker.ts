import { Amount, ZERO } from '../basics/amount';
import { COUNT_LIMIT, ITEMS } from './content/items';
import { clickValueWith, priceOfMany } from './prices';
import { newCore, type Core } from './state';

/** The core rules. Classic is these alone, and a Career is built on them. */
export class DonutMaker {
  readonly #core: Core;

  /** Works on `core` in place, or on a new one of its own. */
  constructor(core: Core = newCore()) {
    this.#core = core;
  }

  /** Returns the donuts made. A Career's bonuses make one press count as several `clicks`. */
  click(clicks: Amount | number = 1): Amount {
    const made = this.getClickValue().times(clicks);
    this.#core.donuts = this.#core.donuts.plus(made);
    return made;
  }

  /** Fractions are kept. The screen shows this rounded down. */
  getDonutCount(): Amount {
    return this.#core.donuts;
  }

  getClickValue(): Amount {
    return clickValueWith(this.#core.multipliers);
  }

  getDonutsPerSecond(): Amount {
    return this.getClickValue().times(this.#core.autoClickers);
  }

  getAutoClickerCount(): number {
    return this.#core.autoClickers;
  }

  getAutoClickerCost(quantity = 1): Amount {
    return priceOfMany(ITEMS.autoClicker, this.#core.autoClickers, checked(quantity));
  }

  canAffordAutoClicker(quantity = 1): boolean {
    return this.#canBuy(this.#core.autoClickers + quantity, this.getAutoClickerCost(quantity));
  }

  /** Says whether it was bought. With too few donuts nothing changes. */
  buyAutoClicker(quantity = 1): boolean {
    if (!this.canAffordAutoClicker(quantity)) return false;
    this.spend(this.getAutoClickerCost(quantity));
    this.#core.autoClickers += quantity;
    return true;
  }

  getMultiplierCount(): number {
    return this.#core.multipliers;
  }

  getMultiplierCost(quantity = 1): Amount {
    return priceOfMany(ITEMS.multiplier, this.#core.multipliers, checked(quantity));
  }

  canAffordMultiplier(quantity = 1): boolean {
    return this.#canBuy(this.#core.multipliers + quantity, this.getMultiplierCost(quantity));
  }

  /** Says whether it was bought. With too few donuts nothing changes. */
  buyMultiplier(quantity = 1): boolean {
    if (!this.canAffordMultiplier(quantity)) return false;
    this.spend(this.getMultiplierCost(quantity));
    this.#core.multipliers += quantity;
    return true;
  }

  /**
   * Runs the Auto Clickers, at one click a second each, and returns the donuts made.
   * A Career gives its own `clicksPerSecond`, with its machines and bonuses counted in.
   */
  activateAutoClickers(seconds = 1, clicksPerSecond: Amount | number = this.#core.autoClickers): Amount {
    return this.click(Amount.mul(clicksPerSecond, seconds));
  }

  /** Says whether it was paid. With too few donuts nothing changes. */
  spend(price: Amount): boolean {
    if (this.#core.donuts.lt(price)) return false;
    this.#core.donuts = this.#core.donuts.minus(price);
    return true;
  }

  reset(): void {
    this.#core.donuts = ZERO;
    this.#core.autoClickers = 0;
    this.#core.multipliers = 0;
  }

  #canBuy(countAfter: number, price: Amount): boolean {
    return countAfter <= COUNT_LIMIT && this.#core.donuts.gte(price);
  }
}

function checked(quantity: number): number {
  if (Number.isInteger(quantity) && quantity >= 1) return quantity;
  throw new RangeError(`A quantity must be a whole number from 1, not ${quantity}.`);
}
