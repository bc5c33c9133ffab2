import { sumOf } from '../basics/lists';
import { BUZZ_TO_A_PERCENT, KITCHEN_SPEED } from './content/tuning';
import { kitchenPercent } from './reputation';
import type { Result } from './state';

// A new branch is news, and the Café's weeks are talked of afresh there. It shares reputation's limit, so a player
// who has reached that owes the Café nothing more.

/** Only the shifts that the player worked are talked of. */
export function buzzFrom({
  tier,
  days,
}: {
  tier: number;
  days: readonly { result: Result | null }[];
}): number {
  return tier * sumOf(days, ({ result }) => (result?.by === 'player' ? result.stars : 0));
}

export function roomForBuzz(reputation: number): number {
  return KITCHEN_SPEED.mostPercent - kitchenPercent(reputation);
}

/** What it adds to reputation's percent. */
export function buzzPercent(buzz: number, reputation: number): number {
  return Math.min(roomForBuzz(reputation), Math.floor(buzz / BUZZ_TO_A_PERCENT));
}
