import * as z from 'zod';
import { pairUp } from '../../basics/lists';
import { BUILDING_TYPES } from '../content/catalogue';
import { HIGHEST_SKILL, MOST_SLOTS } from '../content/numbers';
import { isSameLot } from '../lots';
import { forEachRole } from '../skills';
import { scoreTown } from './score';
import { settleWorkers } from './settle';

const LONGEST_FAULT = 200;

/** For a designer at the command line, and so in English only. */
export class LayoutError extends Error {}

// A design need not fit a map or a level: only the distances between its buildings matter.
const layoutSchema = z.object({
  buildings: z.array(
    z.looseObject({
      type: z.enum(BUILDING_TYPES, {
        error: ({ input }) =>
          input === undefined ? 'missing' : `no building is called ${JSON.stringify(input)}`,
      }),
      x: z.int(),
      y: z.int(),
      workers: z
        .array(z.object(forEachRole(() => z.int().min(1).max(HIGHEST_SKILL))).nullable())
        .max(MOST_SLOTS)
        .nullish(),
    }),
  ),
});

export interface LayoutScore {
  buildings: { range: number; slots: number; prestige: number }[];
  prestigePerRound: number;
  giftBonusPercent: number;
  workerDiscountPercent: number;
}

/** Scores a designer's layouts. `warn` hears of any worker whom the rules would not leave where they were put. */
export function scoreLayouts(layouts: unknown, warn: (warning: string) => void): LayoutScore[] {
  if (!Array.isArray(layouts)) {
    throw new LayoutError('Expected an array of layouts, such as [{ "buildings": [] }].');
  }
  return layouts.map((layout, index) => scoreLayout(layout, `Layout ${index + 1}`, warn));
}

function scoreLayout(layout: unknown, name: string, warn: (warning: string) => void): LayoutScore {
  const cannotScore = (fault: string) => new LayoutError(`${name} cannot be scored (${fault}).`);
  const parsed = layoutSchema.safeParse(layout);
  if (!parsed.success) throw cannotScore(describeFault(parsed.error));
  const places = parsed.data.buildings.map((building) => ({
    ...building,
    workers: building.workers ?? [],
  }));
  places.forEach((place, index) => {
    for (const field of Object.keys(place)) {
      if (!(field in layoutSchema.shape.buildings.element.shape))
        warn(`${name}: buildings[${index}].${field} means nothing here, and is ignored.`);
    }
    const first = places.findIndex((other) => isSameLot(other, place));
    if (first < index) throw cannotScore(`buildings[${index}]: on the same lot as buildings[${first}]`);
  });

  const settled = settleWorkers(places);
  pairUp(places, settled).forEach(([given, { workers }], index) => {
    given.workers.forEach((worker, slot) => {
      if (!worker || workers[slot] === worker) return;
      const fate = workers.includes(worker)
        ? 'moves up to the empty first slot'
        : 'has no slot, and is left out';
      warn(`${name}: buildings[${index}].workers[${slot}] ${fate}.`);
    });
  });

  const { buildings, ...totals } = scoreTown(settled);
  return {
    buildings: buildings.map(({ stats: { range, slots }, prestige }) => ({ range, slots, prestige })),
    ...totals,
  };
}

function describeFault({ issues: [issue] }: z.ZodError): string {
  return [z.core.toDotPath(issue?.path ?? []), issue?.message]
    .filter(Boolean)
    .join(': ')
    .slice(0, LONGEST_FAULT);
}
