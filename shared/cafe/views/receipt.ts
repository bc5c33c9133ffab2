import type { DishId } from '../content/dishes';
import { LAST_DAY, newDishOn, starScoresOn } from '../days';
import { totalOf } from '../pay';
import type { Cafe, Receipt } from '../state';
import { starScoresAt } from '../terms';
import { viewScore, type ScoreView } from './score';

export interface ReceiptView extends Receipt, ScoreView {
  total: number;
  isNewBest: boolean;
  /** The day to play next: the same again, without a star. */
  onwardDay: number;
  /** What that day adds to the menu, if it has yet to be scored on. */
  newTomorrow: DishId | null;
}

export function viewReceipt({ bestScores }: Cafe, receipt: Receipt): ReceiptView {
  const { day, score, previousBest, terms } = receipt;
  const scored = viewScore(terms ? starScoresAt(terms) : starScoresOn(day), score);
  const movesOn = !terms && scored.stars > 0 && day < LAST_DAY;
  return {
    ...receipt,
    ...scored,
    total: totalOf(receipt),
    isNewBest: !terms && score > previousBest,
    onwardDay: movesOn ? day + 1 : day,
    newTomorrow: movesOn && !bestScores[day] ? newDishOn(day + 1) : null,
  };
}
