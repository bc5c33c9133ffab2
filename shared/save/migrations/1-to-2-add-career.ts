/** Format 1 holds the core rules alone. That game becomes the Classic one, beside a Career not yet begun. */
export function addCareer({ advancedTo, bakery }: Record<string, unknown>): Record<string, unknown> {
  return {
    advancedTo,
    playing: 'classic',
    random: { state: Number(advancedTo) >>> 0 },
    classic: bakery,
    career: null,
  };
}
