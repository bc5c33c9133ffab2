import { BUILDINGS } from '../../../shared/town/content/catalogue';
import type { Change, Forecast, Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { showAmount } from '../../ui/numbers';
import type { Fact } from '../parts/facts';
import { lotName, toneOf } from '../words';

/** Every figure of the whole town that a plan would change. */
export function townChanges(
  { result, onceManned, coins, benched }: Preview & { possible: true },
  view: TownView,
): Fact[] {
  const forecast = onceManned ?? result;
  const bench = view.workers.filter(({ post }) => !post).length;
  return [
    ...changed('Town, each round', forecast.prestigePerRound),
    ...(onceManned ? changed('Until it is manned', result.prestigePerRound) : []),
    ...changed('Gifts', forecast.giftBonusPercent, (percent) => `+${percent}%`),
    ...changed('Worker cost', forecast.workerDiscountPercent, (percent) => `−${percent}%`),
    ...changed('Coins', { before: view.coins, after: view.coins + coins }).map((fact) => ({
      ...fact,
      tone: undefined,
    })),
    ...changed('Workers on the bench', { before: bench, after: bench + benched }).map((fact) => ({
      ...fact,
      tone: undefined,
    })),
  ];
}

export function buildingChanges({ changes }: Forecast): Fact[] {
  return changes.flatMap(({ before, after }) => {
    const name = `${BUILDINGS[before.type].name} ${lotName(before)}`;
    const stat = (key: keyof BuildingView & ('prestige' | 'range' | 'slots' | 'filled')) => ({
      before: before[key],
      after: after[key],
    });
    return [
      ...(lotName(before) === lotName(after)
        ? []
        : [{ label: `${name}: lot`, was: lotName(before), value: lotName(after) }]),
      ...changed(name, stat('prestige')),
      ...changed(`${name}: range`, stat('range')),
      ...changed(`${name}: slots`, stat('slots')),
      ...changed(`${name}: workers`, stat('filled')),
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
