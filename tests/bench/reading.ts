/** One measured figure, with the target that it is held to, if it has one. */
export interface Reading {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** By nearest rank: `share` is 0.5 for the median and 0.95 for p95. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

/** In milliseconds. */
export function timed(job: () => void): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}
