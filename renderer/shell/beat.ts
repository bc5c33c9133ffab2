import { motionAllowed } from '../ui/dom';

/** Views come once a second when the game is left alone, and far more often in play. */
const LEAST_MS_BETWEEN_PAIRS = 900;
const OFF_BEAT_MS = 500;

/**
 * Paces idle motion, and returns what to call with each view. An odd beat shares the view's frame,
 * and an even one comes half a second later, so a screen that is left alone draws two frames a second at most.
 */
export function keepBeat(onBeat: (count: number) => void): () => void {
  let count = 0;
  let pairBeganAt = -Infinity;
  const beat = () => onBeat(++count);

  return () => {
    const now = performance.now();
    if (now - pairBeganAt < LEAST_MS_BETWEEN_PAIRS || !motionAllowed()) return;
    pairBeganAt = now;
    beat();
    setTimeout(beat, OFF_BEAT_MS);
  };
}
