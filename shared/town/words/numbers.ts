import { msg, type Phrase, type Value } from '../../text/phrase';

/** "+20", "−30". `size` is the figure without its sign. */
export function signed(change: number, size: Value = Math.abs(change)): Phrase {
  return change < 0 ? msg('−{size}', { size }) : msg('+{size}', { size });
}

/** "+5%", "−10%". */
export function signedPercent(change: number): Phrase {
  const size = Math.abs(change);
  return change < 0 ? msg('−{size}%', { size }) : msg('+{size}%', { size });
}
