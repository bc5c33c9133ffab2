import { bestOf } from '../basics/lists';
import { spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import type { Phrase } from '../text/phrase';
import type { TownContext } from './context';
import { figuresOf, withSkills, type StaffedBuilding } from './figures';
import { mapSizeOf } from './levels';
import { allLots, findAt, type Lot } from './lots';
import { outcomeOf, type Outcome, type Plan } from './plans';
import { scoreAndExplain, type Explanation } from './scoring/explain';
import { isAutomated } from './scoring/neighbours';
import { scoreTown, slotAt, type Score } from './scoring/score';
import { forEachRole, skillInSlot } from './skills';
import type { Town } from './state';
import { viewBuilding, type BuildingView } from './views/buildings';
import { benchOf } from './workers';

export interface Change {
  before: number;
  after: number;
}

/** The town as a plan would leave it, against the town as it is. */
export interface Forecast {
  /** The building placed or moved: its area is `range` lots each way. Null for a sale. */
  subject: (Explanation & { building: BuildingView }) | null;
  /** Every other building whose lot, range, slots, workers or prestige would change. */
  changes: { before: BuildingView; after: BuildingView }[];
  prestigePerRound: Change;
  giftBonusPercent: Change;
  workerDiscountPercent: Change;
}

export type Preview =
  | { possible: false; refusal: Phrase }
  | {
      possible: true;
      /** Gained, so negative for a purchase. */
      coins: number;
      /** Workers whose added slot would go away. */
      benched: number;
      /** Exactly what the action would do. */
      result: Forecast;
      /** With one worker put in, for a building that would stand un-manned. */
      onceManned:
        (Forecast & { /** The best on the bench, or null for a beginner. */ worker: number | null }) | null;
    };

export type LotRating = Lot & { /** To the town's prestige a round, once manned. */ gain: number };

export function previewPlan(town: Town, plan: Plan, context: TownContext): Preview {
  try {
    const outcome = outcomeOf(town, plan);
    spendCoins({ ...context.purse }, -outcome.coins);
    const { id } = outcome.subject;
    const manned = withFirstWorker(town, outcome);
    const dismissed = plan.type === 'sell' ? outcome.subject.workers.filter(Boolean).length : 0;
    return {
      possible: true,
      coins: outcome.coins,
      benched: benchOf(town, outcome.buildings).length - benchOf(town).length - dismissed,
      result: forecast(town, withSkills(outcome.buildings, figuresOf(town).skills), id),
      onceManned: manned && { ...forecast(town, manned.places, id), worker: manned.worker },
    };
  } catch (error) {
    if (error instanceof Refusal) return { possible: false, refusal: error.reason };
    throw error;
  }
}

/** How good each empty lot is for the plan that `planFor` makes of it. */
export function rateLots(town: Town, planFor: (lot: Lot) => Plan): LotRating[] {
  const { score, skills } = figuresOf(town);
  const emptyLots = allLots(mapSizeOf(town)).filter((lot) => !findAt(town.buildings, lot));
  return emptyLots.map((lot) => {
    const outcome = outcomeOf(town, planFor(lot));
    const places = withFirstWorker(town, outcome)?.places ?? withSkills(outcome.buildings, skills);
    return { ...lot, gain: scoreTown(places).prestigePerRound - score.prestigePerRound };
  });
}

/** Null if the building needs nobody, has somebody, or is gone. */
function withFirstWorker(
  town: Town,
  { buildings, subject }: Outcome,
): { places: StaffedBuilding[]; worker: number | null } | null {
  if (isAutomated(subject.type) || subject.workers.some(Boolean)) return null;
  const { skills } = figuresOf(town);
  const places = withSkills(buildings, skills);
  const place = places.find(({ id }) => id === subject.id);
  if (!place) return null;

  const beginner = forEachRole(() => 1);
  const firstSlot = slotAt(subject.type, 0);
  const skillsOf = (id?: number) => skills.get(id ?? 0) ?? beginner;
  const worker = bestOf(benchOf(town, buildings), ({ id }) => skillInSlot(skillsOf(id), firstSlot));
  place.workers = [skillsOf(worker?.id)];
  return { places, worker: worker?.id ?? null };
}

function forecast(town: Town, places: StaffedBuilding[], subjectId: number): Forecast {
  const now = figuresOf(town).score;
  const index = places.findIndex(({ id }) => id === subjectId);
  const explained = index === -1 ? null : scoreAndExplain(places, index);
  const then = explained?.score ?? scoreTown(places);
  const viewsBefore = new Map(now.buildings.map((building) => [building.place.id, viewBuilding(building)]));
  const viewsAfter = then.buildings.map(viewBuilding);
  const building = viewsAfter[index];
  const change = (total: Exclude<keyof Score<unknown>, 'buildings'>) => ({
    before: now[total],
    after: then[total],
  });
  return {
    subject: building && explained ? { building, ...explained.explanation } : null,
    changes: viewsAfter.flatMap((after) => {
      const before = viewsBefore.get(after.id);
      return before && after !== building && differs(before, after) ? [{ before, after }] : [];
    }),
    prestigePerRound: change('prestigePerRound'),
    giftBonusPercent: change('giftBonusPercent'),
    workerDiscountPercent: change('workerDiscountPercent'),
  };
}

function differs(before: BuildingView, after: BuildingView): boolean {
  return (['x', 'y', 'range', 'slots', 'filled', 'prestige'] as const).some(
    (stat) => before[stat] !== after[stat],
  );
}
