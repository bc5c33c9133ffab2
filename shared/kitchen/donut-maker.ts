import { Amount, ZERO } from '../basics/amount';
import { COUNT_LIMIT } from './content/items';
import { clickValueWith, priceOfMany } from './prices';
import { newBakery, type Bakery } from './state';

/** The core rules. Classic is these alone, and a Career is built on them. */
export class DonutMaker {
  readonly #bakery: Bakery;

  /** Works on `bakery` in place, or on a new one of its own. */
  constructor(bakery: Bakery = newBakery()) {
    this.#bakery = bakery;
  }

  /** Returns the donuts made. A Career's bonuses make one press count as several `clicks`. */
  click(clicks: Amount | number = 1): Amount {
    const made = this.getClickValue().times(clicks);
    this.#bakery.donuts = this.#bakery.donuts.plus(made);
    return made;
  }

  /** Fractions are kept. The screen shows this rounded down. */
  getDonutCount(): Amount {
    return this.#bakery.donuts;
  }

  getClickValue(): Amount {
    return clickValueWith(this.#bakery.multipliers);
  }

  getDonutsPerSecond(): Amount {
    return this.getClickValue().times(this.#bakery.autoClickers);
  }

  getAutoClickerCount(): number {
    return this.#bakery.autoClickers;
  }

  getAutoClickerCost(quantity = 1): Amount {
    return priceOfMany('autoClicker', this.#bakery.autoClickers, checked(quantity));
  }

  canAffordAutoClicker(quantity = 1): boolean {
    return this.#canBuy(this.#bakery.autoClickers + quantity, this.getAutoClickerCost(quantity));
  }

  /** Says whether it was bought. With too few donuts nothing changes. */
  buyAutoClicker(quantity = 1): boolean {
    if (!this.canAffordAutoClicker(quantity)) return false;
    this.spend(this.getAutoClickerCost(quantity));
    this.#bakery.autoClickers += quantity;
    return true;
  }

  getMultiplierCount(): number {
    return this.#bakery.multipliers;
  }

  getMultiplierCost(quantity = 1): Amount {
    return priceOfMany('multiplier', this.#bakery.multipliers, checked(quantity));
  }

  canAffordMultiplier(quantity = 1): boolean {
    return this.#canBuy(this.#bakery.multipliers + quantity, this.getMultiplierCost(quantity));
  }

  /** Says whether it was bought. With too few donuts nothing changes. */
  buyMultiplier(quantity = 1): boolean {
    if (!this.canAffordMultiplier(quantity)) return false;
    this.spend(this.getMultiplierCost(quantity));
    this.#bakery.multipliers += quantity;
    return true;
  }

  /**
   * Runs the Auto Clickers, at one click a second each, and returns the donuts made.
   * A Career gives its own `clicksPerSecond`, with its machines and bonuses counted in.
   */
  activateAutoClickers(seconds = 1, clicksPerSecond: Amount | number = this.#bakery.autoClickers): Amount {
    return this.click(Amount.mul(clicksPerSecond, seconds));
  }

  /** Says whether it was paid. With too few donuts nothing changes. */
  spend(price: Amount): boolean {
    if (this.#bakery.donuts.lt(price)) return false;
    this.#bakery.donuts = this.#bakery.donuts.minus(price);
    return true;
  }

  reset(): void {
    this.#bakery.donuts = ZERO;
    this.#bakery.autoClickers = 0;
    this.#bakery.multipliers = 0;
  }

  #canBuy(countAfter: number, price: Amount): boolean {
    return countAfter <= COUNT_LIMIT && this.#bakery.donuts.gte(price);
  }
}

function checked(quantity: number): number {
  if (Number.isInteger(quantity) && quantity >= 1) return quantity;
  throw new RangeError(`A quantity must be a whole number from 1, not ${quantity}.`);
}
