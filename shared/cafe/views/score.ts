import { starsFor } from '../scoring';

export interface ScoreView {
  score: number;
  stars: number;
  /** The score that the next star needs, if there is one more. */
  nextStar: number | null;
  /** From 0 at the last star to 1 at the next. */
  progress: number;
}

export function viewScore(starScores: readonly number[], score: number): ScoreView {
  const stars = starsFor(starScores, score);
  const [start = 0, nextStar = null] = [starScores[stars - 1], starScores[stars]];
  return { score, stars, nextStar, progress: nextStar ? (score - start) / (nextStar - start) : 1 };
}
