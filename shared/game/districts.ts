import { bestOf, sumOf } from '../basics/lists';
import { Refusal } from '../basics/refusal';
import { producersOf } from '../districts/benefits';
import { FAMILY_IDS } from '../districts/content/families';
import { MOST_PERCENT, SMALLEST_DISTRICT } from '../districts/content/numbers';
import { ideasFor } from '../districts/ideas';
import { newDistricts } from '../districts/state';
import { noteDistricts } from '../districts/upkeep';
import { viewDistrict, type DistrictsView, type FamilyView, type Step } from '../districts/view';
import { nameDistricts } from '../districts/naming';
import { residentChanges } from '../regulars/homes/previews';
import { byProducer } from '../kitchen/output';
import { msg } from '../text/phrase';
import { FAMILIES, type Family } from '../town/content/building';
import { BUILDING_TYPES, BUILDINGS } from '../town/content/catalogue';
import { prestigeEachRound } from '../town/earshot';
import { figuresOf, skillsOf } from '../town/figures';
import { mapSizeOf } from '../town/levels';
import { isSameLot, type Lot } from '../town/lots';
import { outcomeOf } from '../town/plans';
import { slotAt } from '../town/scoring/score';
import { skillInSlot } from '../town/skills';
import type { Town } from '../town/state';
import { assignWorker, benchOf } from '../town/workers';
import { benefitsOf } from './benefits';
import { kitchenContext, townContext } from './context';
import { surveyDistricts } from './district-survey';
import { outputIn, percentFaster, tradeOf } from './district-trades';
import { ignoreEvents, type Emit } from './events';
import { neighbourhoodOf } from './neighbourhood';
import type { ReadyItem } from './ready';
import type { Career } from './state';

/** Those of which free moves alone could make a district. */
export function familiesWithEnough(town: Town): Family[] {
  const { working } = surveyDistricts(town);
  return FAMILY_IDS.filter((family) => working[family] >= SMALLEST_DISTRICT);
}

/** Those that the Town has already are named without a fuss. */
export function beginDistricts(career: Career): void {
  career.districts = newDistricts();
  keepUpWithTown(career, ignoreEvents);
  career.districts.opened = 0;
}

export function keepUpWithTown({ districts, town }: Career, emit: Emit): void {
  if (districts)
    noteDistricts(districts, surveyDistricts(town).found, (event) => emit({ place: 'districts', event }));
}

/** Until the player has opened one of their own. */
export function checkDistricts({ districts, town }: Career): ReadyItem | null {
  if (districts?.opened !== 0) return null;
  const family = familiesWithEnough(town).find((id) => districts.named.every((one) => one.family !== id));
  if (!family) return null;
  const text = msg('You have {family} buildings enough for a district.', { family: FAMILIES[family].name });
  return { id: 'districts', place: 'town', opens: { screen: 'districts', family }, text };
}

/** The districts' screen, with what would help one family: by default, the one with most to gain at once. */
export function viewDistrictsIn(career: Career, chosen?: Family): DistrictsView | null {
  const { districts, town } = career;
  if (!districts) return null;
  const { surveyed, found, points, speeds, working } = surveyDistricts(town);
  const output = outputIn(career);
  const [made, { produced }] = [byProducer(output), output];
  const { machines } = kitchenContext(career, ignoreEvents).rules;
  const families = FAMILY_IDS.map((family): FamilyView => {
    const producers = producersOf(family, machines);
    return {
      family,
      producers,
      share: produced > 0 ? sumOf(producers, (id) => made[id]) / produced : 0,
      points: points[family],
      percent: speeds[family],
      working: working[family],
    };
  });
  const family = chosen ?? mostPromising(career, families);
  return {
    mapSize: mapSizeOf(town),
    surveyed,
    districts: nameDistricts(districts.named, found).map(viewDistrict),
    families,
    kitchenPercent: percentFaster({ ...career, districts: null }, career),
    chosen: family,
    ...helpFor(career, family),
  };
}

/** The one with the best step, or if none has a step, the one whose machines have most left to gain. */
function mostPromising(career: Career, families: FamilyView[]): Family {
  const promiseOf = ({ family, share, percent }: FamilyView) =>
    Math.max(
      ...helpFor(career, family).steps.map(({ trade }) => trade.kitchenPercent),
      share * (1 - percent / MOST_PERCENT) - 1,
    );
  return bestOf(families, promiseOf)?.family ?? FAMILY_IDS[0];
}

function helpFor(career: Career, family: Family): Pick<DistrictsView, 'steps' | 'nextLot'> {
  const { town } = career;
  const { surveyed, speeds } = surveyDistricts(town);
  if (speeds[family] >= MOST_PERCENT) return { steps: [], nextLot: null };
  const { moves, toMan, nextLots } = ideasFor(family, surveyed, mapSizeOf(town));
  const choices: Step['action'][][] = [
    moves.map(({ id, to }) => ({ type: 'move', id, ...to })),
    toMan === null ? [] : seatings(town, toMan),
  ];
  return {
    steps: choices.flatMap((actions) => firstHarmless(career, actions) ?? []),
    nextLot: nextLots.find((lot) => !upsetsAnyone(career, withBuildingOn(town, lot, family))) ?? null,
  };
}

/** The best worker on the bench, or else the best that a building can spare, if possible one outside every square. */
function seatings(town: Town, building: number): Step['action'][] {
  const type = town.buildings.find(({ id }) => id === building)?.type;
  const inSquares = new Set(
    surveyDistricts(town).found.flatMap(({ squares }) => squares.flat().map(({ id }) => id)),
  );
  const spare = [false, true].map((inSquare) =>
    town.buildings
      .filter(({ id }) => inSquares.has(id) === inSquare)
      .flatMap(({ workers }) => workers.filter((id) => id !== null).slice(1)),
  );
  const skills = skillsOf(town.workers);
  const fitOf = (worker: number) => {
    const theirs = skills.get(worker);
    return type && theirs ? skillInSlot(theirs, slotAt(type, 0)) : 0;
  };
  return [benchOf(town).map(({ id }) => id), ...spare].flatMap((workers) => {
    const worker = bestOf(workers, fitOf);
    return worker === undefined ? [] : { type: 'assign', worker, building, slot: 0 };
  });
}

/** A step may cost prestige, but it upsets no resident and does not slow the Kitchen. */
function firstHarmless(career: Career, actions: Step['action'][]): Step | undefined {
  const { town } = career;
  for (const action of actions) {
    const after = townAfter(career, action);
    const trade = after && tradeOf(career, after);
    if (!after || !trade || trade.kitchenPercent < 0 || upsetsAnyone(career, after)) continue;
    const prestigeOf = (some: Town) => prestigeEachRound(figuresOf(some).score, benefitsOf(career).town);
    return { action, trade, prestigePerRound: { before: prestigeOf(town), after: prestigeOf(after) } };
  }
  return undefined;
}

function upsetsAnyone({ town, regulars }: Career, after: Town): boolean {
  const changes = regulars ? residentChanges(regulars, neighbourhoodOf(town), neighbourhoodOf(after)) : [];
  return changes.some(({ before }) => before.happy);
}

/** The family's first building stands in for whichever the player would buy. */
function withBuildingOn(town: Town, lot: Lot, family: Family): Town {
  const type = BUILDING_TYPES.find((each) => BUILDINGS[each].family === family);
  const others = town.buildings.filter((building) => !isSameLot(building, lot));
  return type ? { ...town, buildings: [...others, { id: 0, type, ...lot, workers: [] }] } : town;
}

function townAfter(career: Career, action: Step['action']): Town | null {
  const after = { ...career.town };
  try {
    if (action.type === 'move') after.buildings = outcomeOf(after, action).buildings;
    else assignWorker(after, action.worker, action, townContext(career, ignoreEvents));
    return after;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
