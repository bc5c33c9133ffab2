/** Saved counts stop growing at the largest whole number that a double holds exactly. */
export function addCapped(count: number, more: number): number {
  return Math.min(count + more, Number.MAX_SAFE_INTEGER);
}
