import type { Said } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { KEYWORDS } from '../../../shared/town/content/keywords';
import type { Change, Forecast, Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Fact } from '../parts/facts';
import { lotName, showBonus, showDiscount, toneOf } from '../words';

/** Every figure of the whole town that a plan would change. */
export function townChanges(
  { result, onceManned, coins, benched }: Said<Preview> & { possible: true },
  view: TownView,
): Fact[] {
  const forecast = onceManned ?? result;

  return [
    ...changed(say('Town, each round'), forecast.prestigePerRound),
    ...(onceManned ? changed(say('Until it is manned'), result.prestigePerRound) : []),
    ...changed(say(KEYWORDS.gifts.name), forecast.giftBonusPercent, showBonus),
    ...changed(say(KEYWORDS.workerCost.name), forecast.workerDiscountPercent, showDiscount),
    ...changed(say('Coins'), { before: view.coins, after: view.coins + coins }).map((fact) => ({
      ...fact,
      tone: undefined,
    })),
    ...changed(say('Workers on the bench'), { before: view.onBench, after: view.onBench + benched }).map(
      (fact) => ({
        ...fact,
        tone: undefined,
      }),
    ),
  ];
}

export function buildingChanges({ changes }: Said<Forecast>): Fact[] {
  return changes.flatMap(({ before, after }) => {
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
  });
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
