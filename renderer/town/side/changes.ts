import { asList, type Said } from '../../../shared/text/phrase';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { KEYWORDS } from '../../../shared/town/content/keywords';
import type { Change, Forecast } from '../../../shared/town/forecast';
import type { Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { lotName } from '../../../shared/town/words/lots';
import { workerName } from '../../../shared/town/words/names';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Fact } from '../parts/facts';
import { showBonus, showDiscount, showSigned, toneOf } from '../words';

/** Every figure of the whole town that a plan would change. */
export function townChanges(forecast: Said<Forecast>): Fact[] {
  return [
    ...changed(say('Town, each round'), forecast.prestigePerRound),
    ...changed(say(KEYWORDS.gifts.name), forecast.giftBonusPercent, showBonus),
    ...changed(say(KEYWORDS.workerCost.name), forecast.workerDiscountPercent, showDiscount),
  ];
}

/** Coins and workers that come or go, which is neither good nor bad. */
export function transfers({ coins, benched }: Said<Preview> & { possible: true }, view: TownView): Fact[] {
  return [
    ...changed(say('Coins'), { before: view.coins, after: view.coins + coins }),
    ...changed(say('Workers on the bench'), { before: view.onBench, after: view.onBench + benched }),
  ].map((fact) => ({ ...fact, tone: undefined }));
}

/** What a replacement comes to. */
export function netCoins(coins: number): Fact {
  return { label: say('Coins, in all'), value: showSigned(coins) };
}

/** Both halves of a replacement, and their sum. */
export function exchange(
  { bill, coins }: Said<Preview> & { possible: true },
  old: BuildingView,
  type: BuildingType,
): Fact[] {
  return [
    {
      label: say('Buying the {building}', { building: BUILDINGS[type].name }),
      value: showSigned(-bill.price),
    },
    {
      label: say('Selling the {building}', { building: BUILDINGS[old.type].name }),
      value: showSigned(bill.refund),
    },
    netCoins(coins),
  ];
}

/** Who keeps their job when a building is replaced, and who goes to the bench after any plan. */
export function crewChanges(
  { whoIsBenched }: Said<Preview> & { possible: true },
  view: TownView,
  old?: BuildingView,
): Fact[] {
  const staying = view.workers
    .filter(({ id, post }) => old && post?.building === old.id && !whoIsBenched.includes(id))
    .map(({ id }) => id);
  const named = (ids: number[]) => ({ count: ids.length, workers: asList(ids.map(workerName), 'and') });
  return [
    staying.length > 0 && say('{workers} {count, plural, one {stays} other {stay}} on.', named(staying)),
    whoIsBenched.length > 0 &&
      say('{workers} {count, plural, one {goes} other {go}} to the bench.', named(whoIsBenched)),
  ].flatMap((label) => (label ? { label } : []));
}

/** The building that stood where a preview's own would, under the same id. */
export function replacedBy({ subject }: Said<Forecast>, view: TownView): BuildingView | undefined {
  return view.buildings.find(({ id, type }) => id === subject?.building.id && type !== subject.building.type);
}

/** A building that moves comes first. Each is named by the lot that it stands on now. */
export function buildingChanges({ subject, changes, training }: Said<Forecast>, view: TownView): Fact[] {
  const mover = view.buildings.find(
    ({ id, type }) => id === subject?.building.id && type === subject.building.type,
  );
  const own = mover && subject ? [{ before: mover, after: subject.building }] : [];
  return [
    ...[...own, ...changes].flatMap(statChanges),
    ...training.flatMap(({ building, ...change }) =>
      changed(
        say('{building} {lot}: Training', {
          building: BUILDINGS[building.type].name,
          lot: lotName(building),
        }),
        change,
        showBonus,
      ),
    ),
  ];
}

function statChanges({ before, after }: Forecast['changes'][number]): Fact[] {
  const building = BUILDINGS[before.type].name;
  const lot = lotName(before);
  const stat = (key: keyof BuildingView & ('prestige' | 'range' | 'slots' | 'filled')) => ({
    before: before[key],
    after: after[key],
  });
  return [
    ...(lot === lotName(after)
      ? []
      : [{ label: say('{building} {lot}: lot', { building, lot }), was: lot, value: lotName(after) }]),
    ...changed(say('{building} {lot}', { building, lot }), stat('prestige')),
    ...changed(say('{building} {lot}: range', { building, lot }), stat('range')),
    ...changed(say('{building} {lot}: slots', { building, lot }), stat('slots')),
    ...changed(say('{building} {lot}: workers', { building, lot }), stat('filled')),
  ];
}

function changed(
  label: string,
  { before, after }: Change,
  show: (value: number) => string = showAmount,
): Fact[] {
  return before === after
    ? []
    : [{ label, was: show(before), value: show(after), tone: toneOf(after - before) }];
}
