/** The long game's systems, in the order that a Career meets them. Ids are saved. */
export const SYSTEM_IDS = [
  'recipes',
  'regulars',
  'wagers',
  'districts',
  'weeks',
  'commissions',
  'landmarks',
  'branches',
] as const;
export type SystemId = (typeof SYSTEM_IDS)[number];
