import { asAmount, msg, type Phrase } from '../../../shared/text/phrase';
import { asPercentFigure, SMALLEST_SHARE_TOLD } from '../../kitchen/parts/wording';

/** What production is multiplied by. */
export function asTimes(factor: number): Phrase {
  const decimals = factor < 10 ? 2 : 1;
  return msg('×{factor}', { factor: asAmount(factor, { decimals, round: 'nearest' }) });
}

export function signOf(change: number): 'up' | 'down' | 'level' {
  if (Math.abs(change) < SMALLEST_SHARE_TOLD / 2) return 'level';
  return change > 0 ? 'up' : 'down';
}

/** A share gained or lost, with its sign. */
export function asChange(change: number): Phrase {
  const percent = asPercentFigure(Math.abs(change));
  return {
    up: msg('+{percent}%', { percent }),
    down: msg('−{percent}%', { percent }),
    level: msg('{percent}%', { percent: 0 }),
  }[signOf(change)];
}
