import { bestOf, sumOf } from '../../../shared/basics/lists';
import { DISTRICTS } from '../../../shared/districts/content/families';
import { MOST_PERCENT, SMALLEST_DISTRICT } from '../../../shared/districts/content/numbers';
import type { DistrictsView, FamilyView, Trade } from '../../../shared/districts/view';
import { townContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { askTown } from '../../../shared/game/queries';
import type { Family } from '../../../shared/town/content/building';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { HIGHEST_LEVEL } from '../../../shared/town/content/numbers';
import type { Change } from '../../../shared/town/forecast';
import { townLevel } from '../../../shared/town/levels';
import { findAt } from '../../../shared/town/lots';
import type { Plan } from '../../../shared/town/plans';
import { viewTown } from '../../../shared/town/view';
import { lotsKeptBare } from '../homes-player';
import type { Playthrough } from '../playthrough';

const MOST_CHANGES_A_VISIT = 3;
const CARDS_COMPARED = 2;
/** While there are levels to gain, 1% on the Kitchen is worth this many percent of the town's prestige. */
const PRESTIGE_FOR_SPEED = 3;
/** What a change that leads up to a square, or to the next percent, is taken to be worth, in percent on the Kitchen. */
const GROUNDWORK = 0.3;
/** The districts get about one visit in three, and the rest of the town the others. */
const ROUNDS_BETWEEN_VISITS = 48;

const lastVisits = new WeakMap<Playthrough, number>();

/**
 * Works on the family that has most to give this Kitchen, weighing each change's two sides.
 * Returns the kinds of decision made: taking a step that costs nothing at all is not one.
 */
export function visitDistricts(play: Playthrough): string[] {
  const { districts, town } = play.game.career;
  if (!districts || town.rounds < (lastVisits.get(play) ?? -Infinity) + ROUNDS_BETWEEN_VISITS) return [];
  lastVisits.set(play, town.rounds);

  const wanted = look(play, 'basic')
    .families.filter(({ percent, share }) => percent < MOST_PERCENT && share > 0)
    .sort((first, second) => worthOfAPoint(second) - worthOfAPoint(first));
  const changes: Choice[] = [];
  for (const { family } of wanted) {
    while (changes.length < MOST_CHANGES_A_VISIT) {
      const view = look(play, family);
      const change = takeStep(play, view) ?? buy(play, view);
      if (!change) break;
      changes.push(change);
    }
  }
  return changes.includes('weighed') ? ['district'] : [];
}

type Choice = 'free' | 'weighed';

function look(play: Playthrough, family: Family): DistrictsView {
  return play.open({ screen: 'districts', family })!;
}

function worthOfAPoint({ family, share, percent }: FamilyView): number {
  return share / (100 + percent) / DISTRICTS[family].pointsToAPercent;
}

/** In percent on the Kitchen. At the highest level, prestige only breaks ties. */
function worthOf({ game }: Playthrough, kitchenPercent: number, { before, after }: Change): number {
  const weight = townLevel(game.career.town) < HIGHEST_LEVEL ? 1 / PRESTIGE_FOR_SPEED : 0.01;
  return kitchenPercent + GROUNDWORK + weight * 100 * (after / Math.max(1, before) - 1);
}

/** A change that only moves points from one family to another could be made back and forth for ever. */
function pointsGained({ families }: Trade): number {
  return sumOf(families, ({ points }) => points.after - points.before);
}

function takeStep(play: Playthrough, { steps }: DistrictsView): Choice | null {
  const bare = lotsKeptBare(play);
  const worth = ({ trade, prestigePerRound }: (typeof steps)[number]) =>
    worthOf(play, trade.kitchenPercent, prestigePerRound);
  const step = bestOf(
    steps.filter(({ action }) => action.type !== 'move' || !findAt(bare, action)),
    worth,
  );
  if (!step || worth(step) <= 0) return null;
  play.send({ place: 'town', action: step.action });
  return step.prestigePerRound.after < step.prestigePerRound.before ? 'weighed' : 'free';
}

/** Compares the family's least common cards that it can afford, on the lot that the screen names. */
function buy(
  play: Playthrough,
  { chosen, families, nextLot, surveyed, mapSize }: DistrictsView,
): Choice | null {
  const { working } = families.find(({ family }) => family === chosen)!;
  const { career } = play.game;
  const lot = nextLot ?? { x: mapSize - 1, y: 0 };
  if (findAt(lotsKeptBare(play), lot)) return null;
  const occupant = findAt(surveyed, lot);
  // That one wants a worker, not replacing.
  if (occupant?.family === chosen) return null;
  const options = viewTown(career.town, townContext(career, ignoreEvents))
    .shop.filter(({ type, status }) => status === 'ready' && BUILDINGS[type].family === chosen)
    .sort((first, second) => first.owned - second.owned)
    .slice(0, CARDS_COMPARED)
    .flatMap(({ type: building }) => {
      const plan: Plan = occupant
        ? { type: 'replace', id: occupant.id, building }
        : { type: 'place', building, ...lot };
      const preview = askTown(play.game, { type: 'preview', plan });
      if (!preview.possible || preview.residents?.some(({ before }) => before.happy)) return [];
      const trade = preview.tradeOnceManned ?? preview.trade!;
      const { kitchenPercent } = trade;
      const isIdle = kitchenPercent < 0 || pointsGained(trade) < (working < SMALLEST_DISTRICT ? 0 : 1);
      const { prestigePerRound } = preview.onceManned ?? preview.result;
      return isIdle ? [] : { plan, worth: worthOf(play, kitchenPercent, prestigePerRound) };
    });
  const best = bestOf(options, ({ worth }) => worth);
  if (!best || best.worth <= 0) return null;
  play.send({ place: 'town', action: best.plan });
  return 'weighed';
}
