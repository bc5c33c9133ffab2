import { clamp } from './movement';

/** A dish's score falls evenly between two waits, in steps. */
export interface Scoring {
  top: number;
  topUntil: number;
  lowest: number;
  lowestFrom: number;
}

/** What one dish scores, by the steps since its customer sat down. */
export function scoreForWait({ top, topUntil, lowest, lowestFrom }: Scoring, steps: number): number {
  const lateness = clamp((steps - topUntil) / (lowestFrom - topUntil), 0, 1);
  return Math.floor(top - (top - lowest) * lateness);
}

export function starsFor(starScores: readonly number[], score: number): number {
  return starScores.filter((needed) => score >= needed).length;
}
