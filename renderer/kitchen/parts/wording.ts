import type { AmountText } from '../../../shared/basics/amount';
import { asAmount, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { asFraction } from '../../ui/numbers';

/** A share any smaller would round to nothing. */
export const SMALLEST_SHARE_TOLD = 0.001;

/** A share from 0 to 1, in hundredths and without its sign. */
export function asPercentFigure(share: number): Phrase {
  return asAmount(share * 100, { decimals: share < 0.1 ? 1 : 0, round: 'nearest' });
}

export function asPercent(share: number): Phrase {
  return share > 0 && share < SMALLEST_SHARE_TOLD
    ? msg('under {percent}%', { percent: asPercentFigure(SMALLEST_SHARE_TOLD) })
    : msg('{percent}%', { percent: asPercentFigure(share) });
}

export function asFactor(factor: AmountText | number): Phrase {
  return msg('×{factor}', { factor: asFraction(factor) });
}

export function asQuantity(count: number): Phrase {
  return msgFor('how many to buy', '×{count}', { count });
}

/** Something that Fred says. */
export function asQuotation(line: Phrase): Phrase {
  return msg('“{line}”', { line });
}
