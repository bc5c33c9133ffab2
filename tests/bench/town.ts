import { DAY } from '../../shared/basics/time';
import { advanceGame } from '../../shared/game/advance';
import { addUp } from '../../shared/game/benefits';
import { ignoreEvents } from '../../shared/game/events';
import { meet } from '../../shared/game/introductions';
import { askTown } from '../../shared/game/queries';
import type { Game } from '../../shared/game/state';
import { applyTownAction } from '../../shared/town/actions';
import { BUILDING_TYPES } from '../../shared/town/content/catalogue';
import { EXPERIENCE_PER_ROUND } from '../../shared/town/content/numbers';
import type { TownContext } from '../../shared/town/context';
import { prestigeForLevel } from '../../shared/town/levels';
import type { Plan } from '../../shared/town/plans';
import { playRounds } from '../../shared/town/rounds';
import { forEachRole } from '../../shared/town/skills';
import type { Town } from '../../shared/town/state';
import { paveTown } from '../balance/districts/paved-town';
import { fullTown } from '../balance/town/full-town';
import { lateGame } from './late-game';
import { percentile, type Reading, timed } from './reading';
import { measureDrawing } from './town-page';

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

export async function measureTown(): Promise<Reading[]> {
  const town = fullTown();
  return [
    {
      name: 'Town: preview on a full 16×16 map, p95',
      value: previewTime(pavedGame(town)),
      unit: 'ms',
      atMost: 16,
    },
    ...(await measureDrawing(pavedGame(town))),
    {
      name: 'Town: a year away, five districts in training',
      value: absenceTime(pavedGame(town)),
      unit: 'ms',
      atMost: 1000,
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

/** Every type on the one free lot, in the thick of the town, and as many replacements and moves. */
function previewTime(game: Game): number {
  const { town } = game.career;
  const { id, x, y } = town.buildings.find((building) => building.x === 8 && building.y === 8)!;
  applyTownAction(town, { type: 'sell', id }, context);
  const plans = BUILDING_TYPES.flatMap((building, index): Plan[] => [
    { type: 'place', building, x, y },
    {
      type: 'replace',
      building,
      id: town.buildings.find(({ type }, at) => at >= 120 && type !== building)!.id,
    },
    { type: 'move', id: town.buildings[index * 5]!.id, x, y },
  ]);
  const times = plans.map((plan) =>
    timed(() => {
      const preview = askTown(game, { type: 'preview', plan });
      if (!preview.possible) throw new Error('The plan is refused');
    }),
  );
  return percentile(times, 0.95);
}

/** A late game on that map, with a 5×5 district of each family. */
function pavedGame(town: Town): Game {
  const game = lateGame(paveTown(structuredClone(town)));
  game.career.coins = 1e9;
  for (const system of ['recipes', 'regulars', 'districts'] as const) meet(game.career, system);
  return game;
}

/** The whole game. Each percent that a district gains splits the time. */
function absenceTime(game: Game): number {
  startTraining(game.career.town);
  return timed(() => advanceGame(game, game.advancedTo + 365 * DAY, ignoreEvents));
}

function yearTime(town: Town): number {
  startTraining(town);
  return timed(() => {
    for (let left = ROUNDS_IN_A_YEAR; left > 0;) left -= playRounds(town, left, context);
  });
}

function startTraining(town: Town): void {
  town.prestige = prestigeForLevel(STARTING_LEVEL);
  // Staggered, so that somebody's skill goes up in as many different rounds as can be.
  town.workers = town.workers.map(({ id, experience }) => ({
    id,
    experience: forEachRole((role) => experience[role] + id * 3 * EXPERIENCE_PER_ROUND),
  }));
}
