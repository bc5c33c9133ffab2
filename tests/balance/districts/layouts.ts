import { sumOf } from '../../../shared/basics/lists';
import { newRandom, randomChoice, randomFraction, randomInteger } from '../../../shared/basics/random';
import { DISTRICTS } from '../../../shared/districts/content/families';
import { MOST_PERCENT } from '../../../shared/districts/content/numbers';
import { surveyDistricts } from '../../../shared/game/district-survey';
import { viewDistrictsIn } from '../../../shared/game/districts';
import { meet } from '../../../shared/game/introductions';
import type { Career } from '../../../shared/game/state';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { figuresOf } from '../../../shared/town/figures';
import { allLots } from '../../../shared/town/lots';
import { experienceForSkill, forEachRole } from '../../../shared/town/skills';
import type { BuildingsAndWorkers } from '../../../shared/town/state';

/** A square map's buildings, row by row. Each that has slots gets one worker. */
export type Layout = BuildingType[];
type Worth = (town: BuildingsAndWorkers) => number;

const SKILL = 8;
const WORKERS = Array.from({ length: 250 }, (_, index) => ({
  id: index + 1,
  experience: forEachRole(() => experienceForSkill(SKILL)),
}));

export function townOf(layout: Layout): BuildingsAndWorkers {
  const lots = allLots(Math.sqrt(layout.length));
  const buildings = layout.map((type, index) => ({
    id: index + 1,
    type,
    ...lots[index]!,
    workers: BUILDINGS[type].slots.length > 0 && index < WORKERS.length ? [index + 1] : [],
  }));
  return { buildings, workers: WORKERS };
}

export const prestigeOf: Worth = (town) => figuresOf(town).score.prestigePerRound;

/** What the districts' screen would say that this town does for that Career's Kitchen, in percent. */
export function screenFor(career: Career, town: BuildingsAndWorkers) {
  const copy = { ...career, metAt: {}, districts: null, town: { ...career.town, ...town } };
  meet(copy, 'districts');
  return viewDistrictsIn(copy, 'basic')!;
}

/** A quick estimate of the same, which a search can climb: it does not round. */
export function speedIn(career: Career): Worth {
  const { families } = screenFor(career, townOf([]));
  return (town) => {
    const { points } = surveyDistricts(town);
    return sumOf(
      families,
      ({ family, share }) =>
        share * Math.min(MOST_PERCENT, points[family] / DISTRICTS[family].pointsToAPercent),
    );
  };
}

export function randomLayout(size: number, level: number, seed: number): Layout {
  const random = newRandom(seed);
  return allLots(size).map(() => randomChoice(random, typesAt(level)));
}

/** Simulated annealing from a random town. A change rebuilds a patch of up to 3×3 lots with one type. */
export function bestLayout(
  worth: Worth,
  { size, level, steps }: Record<'size' | 'level' | 'steps', number>,
): Layout {
  const [random, types, lots] = [newRandom(1), typesAt(level), allLots(size)];
  let layout = randomLayout(size, level, 1);
  let value = worth(townOf(layout));
  for (let step = 0; step < steps; step += 1) {
    const corner = randomChoice(random, lots);
    const side = () => (randomFraction(random) < 0.6 ? 1 : randomInteger(random, 2, 3));
    const [type, across, down] = [randomChoice(random, types), side(), side()];
    const next = lots.map(({ x, y }, index) =>
      x >= corner.x && x < corner.x + across && y >= corner.y && y < corner.y + down ? type : layout[index]!,
    );
    const nextValue = worth(townOf(next));
    const temperature = (value / lots.length) * 0.02 ** (step / steps);
    if (nextValue >= value + temperature * Math.log(randomFraction(random)))
      [layout, value] = [next, nextValue];
  }
  return layout;
}

function typesAt(level: number): BuildingType[] {
  return BUILDING_TYPES.filter((type) => BUILDINGS[type].level <= level);
}
