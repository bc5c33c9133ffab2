import { prestigeEachRound, type Earshot } from './earshot';
import { figuresOf, placesOf } from './figures';
import { scoreAndExplain, type Explanation } from './scoring/explain';
import { scoreTown, type Score } from './scoring/score';
import type { BuildingsAndWorkers } from './state';
import { viewBuilding, type BuildingView } from './views/buildings';

export interface Change {
  before: number;
  after: number;
}

/** One town against another that a plan made of it. */
export interface Forecast {
  /** The building placed or moved: its area is `range` lots each way. Null for a sale. */
  subject: (Explanation & { building: BuildingView }) | null;
  /** Every other building whose lot, range, slots, workers or prestige would change. */
  changes: { before: BuildingView; after: BuildingView }[];
  /** Every building whose workers would learn at another pace, with its Training in percent. */
  training: (Change & { building: BuildingView })[];
  prestigePerRound: Change;
  giftBonusPercent: Change;
  workerDiscountPercent: Change;
}

export function forecast(
  from: BuildingsAndWorkers,
  to: BuildingsAndWorkers,
  subjectId: number,
  benefits: Earshot,
): Forecast {
  const now = figuresOf(from).score;
  const places = placesOf(to);
  const index = places.findIndex(({ id }) => id === subjectId);
  const explained = index === -1 ? null : scoreAndExplain(places, index);
  const then = explained?.score ?? scoreTown(places);
  const subject = then.buildings[index];

  const standing = new Map(now.buildings.map((scored) => [scored.place.id, scored]));
  const changes: Forecast['changes'] = [];
  const training: Forecast['training'] = [];
  for (const scored of then.buildings) {
    const earlier = standing.get(scored.place.id);
    if (earlier?.place.type !== scored.place.type) continue;
    const [before, after] = [viewBuilding(earlier), viewBuilding(scored)];
    if (scored !== subject && differs(before, after)) changes.push({ before, after });
    if (after.filled > 0 && earlier.stats.training !== scored.stats.training)
      training.push({ building: before, before: earlier.stats.training, after: scored.stats.training });
  }

  const change = (total: Exclude<keyof Score<unknown>, 'buildings'>) => ({
    before: now[total],
    after: then[total],
  });
  return {
    subject: subject && explained ? { building: viewBuilding(subject), ...explained.explanation } : null,
    changes,
    training,
    prestigePerRound: { before: prestigeEachRound(now, benefits), after: prestigeEachRound(then, benefits) },
    giftBonusPercent: change('giftBonusPercent'),
    workerDiscountPercent: change('workerDiscountPercent'),
  };
}

function differs(before: BuildingView, after: BuildingView): boolean {
  return (['x', 'y', 'range', 'slots', 'filled', 'prestige'] as const).some(
    (stat) => before[stat] !== after[stat],
  );
}
