import type { Lot } from '../../shared/town/content/lots';
import type { Status } from '../../shared/town/scoring/stats';
import type { TownView } from '../../shared/town/view';
import { showAmount } from '../ui/numbers';

export const STATUS_NAMES: Record<Status, string> = {
  manned: 'Manned',
  unmanned: 'Un-manned',
  automated: 'Automated',
};

/** "A1" is the far corner. */
export function lotName({ x, y }: Lot): string {
  return `${String.fromCharCode('A'.charCodeAt(0) + x)}${y + 1}`;
}

/** What a player with no empty lot can do about it. */
export function noRoom({ mapGrowsAtLevel }: TownView): string {
  const growth = mapGrowsAtLevel ? `, or reach level ${mapGrowsAtLevel} for more land` : '';
  return `Every lot is taken. Sell a building to make room${growth}.`;
}

/** "+20", "−30". */
export function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${showAmount(Math.abs(change))}`;
}

const compact = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  signDisplay: 'always',
});

/** "+12.3K": short enough to stand on a lot. */
export function signedBriefly(change: number): string {
  return compact.format(change).replace('-', '−');
}

export function toneOf(change: number): 'good' | 'bad' | undefined {
  if (change !== 0) return change > 0 ? 'good' : 'bad';
  return undefined;
}
