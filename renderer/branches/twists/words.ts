import { asAmount, asDuration, msg, type Phrase } from '../../../shared/text/phrase';
import { asPercentFigure, SMALLEST_SHARE_TOLD } from '../../kitchen/parts/wording';

const MINUTE = 60;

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

/** In whole minutes, so that a screen left open has nothing to redraw each second. */
export function asWait(seconds: number): Phrase {
  return asDuration(Math.ceil(seconds / MINUTE) * MINUTE);
}
