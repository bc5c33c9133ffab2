import type { Amount } from '../basics/amount';
import { Refusal } from '../basics/refusal';
import { asAmount, msg } from '../text/phrase';
import { DonutMaker } from './donut-maker';
import type { Core } from './state';

export function spendDonuts(core: Core, price: Amount): void {
  if (!new DonutMaker(core).spend(price)) throw tooFewDonuts(core, price);
}

export function tooFewDonuts({ donuts }: Core, price: Amount): Refusal {
  return new Refusal(
    'tooFewDonuts',
    msg('That costs {price, plural, one {# donut} other {# donuts}}, and you have {donuts}.', {
      price: asAmount(price, { round: 'up' }),
      donuts: asAmount(donuts),
    }),
  );
}
