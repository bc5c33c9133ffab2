import type { Said } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { KEYWORDS } from '../../../shared/town/content/keywords';
import type { Change, Forecast } from '../../../shared/town/forecast';
import type { Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { lotName } from '../../../shared/town/words/lots';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Fact } from '../parts/facts';
import { showBonus, showDiscount, toneOf } from '../words';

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

/** A building that moves comes first. Each is named by the lot that it stands on now. */
export function buildingChanges({ subject, changes, training }: Said<Forecast>, view: TownView): Fact[] {
  const mover = view.buildings.find(({ id }) => id === subject?.building.id);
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
