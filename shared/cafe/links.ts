import type { Amount } from '../basics/amount';
import type { Purse } from '../basics/purse';
import type { CharacterId } from './content/characters';
import type { DishId } from './content/dishes';

export type CafeEvent =
  | { type: 'doorBell' }
  | { type: 'ordered'; table: number; character: CharacterId; dishes: DishId[] }
  | { type: 'pickedUp'; dish: DishId }
  | { type: 'trayFull' }
  | { type: 'binned' }
  | { type: 'wrongDish'; table: number }
  | { type: 'served'; table: number; points: number; streak: number; delighted: boolean; gift: boolean }
  | { type: 'starEarned' }
  | { type: 'walkedOut'; table: number }
  | { type: 'shiftEnded'; stars: number; coins: number }
  | { type: 'bought'; ware: string }
  | { type: 'managerHired' };

/** What the Café needs from the rest of the game. */
export interface CafeLinks {
  purse: Purse;
  bestOvenLevel: number;
  donuts: Amount;
  /** Throws a Refusal if there are too few. */
  spendDonuts(price: Amount): void;
  finishRound(): void;
  /** Pays a gift worth this many of the manager's shifts, and returns the coins. */
  receiveGift(managerShifts: number): number;
  emit(event: CafeEvent): void;
}
