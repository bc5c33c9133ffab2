import { box, FLAT } from '../shapes';
import type { Sky } from './room';

export type Daylight = 'morning' | 'noon' | 'evening' | 'night';

/** The hour at which each begins. */
const BEGINS: [hour: number, light: Daylight][] = [
  [5, 'morning'],
  [10, 'noon'],
  [17, 'evening'],
  [20, 'night'],
];

/** By the player's own clock. */
export function daylightAt(now: number): Daylight {
  const hour = new Date(now).getHours();
  return BEGINS.findLast(([begins]) => hour >= begins)?.[1] ?? 'night';
}

/** Each shop's view is drawn by day and by night. */
export function skyIn(light: Daylight): Sky {
  return light === 'night' ? 'night' : 'dawn';
}

const WASHES: Partial<Record<Daylight, [above: string, below: string]>> = {
  noon: ['#6fb8ff14', '#ffffff05'],
  evening: ['#8a35b00c', '#ff7a1a0c'],
};

/** Glazes of colour over any shop's view, thickest at the top and the bottom of the glass. */
export function daylightWash(light: Daylight): string {
  const [above, below] = WASHES[light] ?? [];
  if (!above || !below) return '';
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .map(
      (coat) =>
        box(136, 50, 328, 40 + coat * 14, 0, above, FLAT) +
        box(136, 60 + coat * 14, 328, 210 - coat * 14, 0, below, FLAT),
    )
    .join('');
}
