import { addCapped } from './counting';
import { formatAmount } from './format';
import { Refusal } from './refusal';

/** The Career's coins: earned in the Café, spent there and in the Town. */
export interface Purse {
  coins: number;
}

export function earnCoins(purse: Purse, coins: number): void {
  purse.coins = addCapped(purse.coins, coins);
}

export function spendCoins(purse: Purse, price: number): void {
  if (price > purse.coins) {
    throw new Refusal(`That costs ${formatAmount(price)} coins, and you have ${formatAmount(purse.coins)}.`);
  }
  purse.coins -= price;
}
