import { newRandom } from '../../../shared/basics/random';
import { Refusal } from '../../../shared/basics/refusal';
import type { CafeAction } from '../../../shared/cafe/actions';
import { latestOpenDay } from '../../../shared/cafe/days';
import type { Cafe } from '../../../shared/cafe/state';
import { CASUAL, playShift, type Send } from './players';

/** The day on which a simulated player starts to want each bigger tray. */
const TRAY_DAYS = [4, 8];

/** A casual simulated player's visit. `send` applies an action to `cafe`, and throws if it is refused. */
export function visitCafe(cafe: Cafe, send: Send): void {
  if (!cafe.manager) ifAffordable(send, { type: 'hireManager' });
  const day = latestOpenDay(cafe.bestScores);
  if (day >= (TRAY_DAYS[cafe.traySize - 1] ?? Infinity)) ifAffordable(send, { type: 'buyTray' });
  playShift(cafe, send, day, CASUAL, newRandom(cafe.random.state + 1));
  send({ type: 'closeReceipt' });
}

export function ifAffordable(send: Send, purchase: CafeAction): void {
  try {
    send(purchase);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
