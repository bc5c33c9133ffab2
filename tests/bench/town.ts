import { addUp } from '../../shared/game/benefits';
import { applyTownAction } from '../../shared/town/actions';
import { BUILDING_TYPES } from '../../shared/town/content/catalogue';
import { EXPERIENCE_PER_ROUND } from '../../shared/town/content/numbers';
import type { TownContext } from '../../shared/town/context';
import { prestigeForLevel } from '../../shared/town/levels';
import type { Plan } from '../../shared/town/plans';
import { answerTownQuery } from '../../shared/town/queries';
import { playRounds } from '../../shared/town/rounds';
import { forEachRole } from '../../shared/town/skills';
import type { Town } from '../../shared/town/state';
import { fullTown } from '../balance/town/full-town';
import { percentile, type Reading, timed } from './reading';

/** The manager works 48 shifts a day. */
const ROUNDS_IN_A_YEAR = 365 * 48;
/** The level at which the map reaches 16×16, so that the year has level-ups in it. */
const STARTING_LEVEL = 90;

const context: TownContext = {
  purse: { coins: Number.MAX_SAFE_INTEGER },
  managerPay: 1000,
  benefits: addUp([]).town,
  emit() {},
};

export function measureTown(): Reading[] {
  const town = fullTown();
  return [
    {
      name: 'Town: preview on a full 16×16 map, p95',
      value: previewTime(structuredClone(town)),
      unit: 'ms',
      atMost: 16,
    },
    {
      name: 'Town: a year of rounds, 250 workers in training',
      value: yearTime(structuredClone(town)),
      unit: 'ms',
      atMost: 1000,
    },
    {
      name: 'Town: best assignment on a full map',
      value: timed(() => applyTownAction(town, { type: 'assignBest' }, context)),
      unit: 'ms',
    },
  ];
}

/** Every type on the one free lot, in the thick of the town, and as many moves. */
function previewTime(town: Town): number {
  const { id, x, y } = town.buildings.find((building) => building.x === 8 && building.y === 8)!;
  applyTownAction(town, { type: 'sell', id }, context);
  const plans = BUILDING_TYPES.flatMap((building, index): Plan[] => [
    { type: 'place', building, x, y },
    { type: 'move', id: town.buildings[index * 5]!.id, x, y },
  ]);
  const times = plans.map((plan) =>
    timed(() => {
      const preview = answerTownQuery(town, { type: 'preview', plan }, context);
      if (!preview.possible) throw new Error('The plan is refused');
    }),
  );
  return percentile(times, 0.95);
}

function yearTime(town: Town): number {
  town.prestige = prestigeForLevel(STARTING_LEVEL);
  // Staggered, so that somebody's skill goes up in as many different rounds as can be.
  town.workers = town.workers.map(({ id, experience }) => ({
    id,
    experience: forEachRole((role) => experience[role] + id * 3 * EXPERIENCE_PER_ROUND),
  }));
  return timed(() => {
    for (let left = ROUNDS_IN_A_YEAR; left > 0;) left -= playRounds(town, left, context);
  });
}
