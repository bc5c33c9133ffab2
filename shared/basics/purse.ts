import { asAmount, msg } from '../text/phrase';
import { addCapped } from './counting';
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
    throw new Refusal(
      'tooFewCoins',
      msg('That costs {price, plural, one {# coin} other {# coins}}, and you have {coins}.', {
        price: asAmount(price, { round: 'up' }),
        coins: purse.coins,
      }),
    );
  }
  purse.coins -= price;
}
