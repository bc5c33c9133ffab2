import { msgFor } from '../../../shared/text/phrase';
import { KEYWORDS } from '../../../shared/town/content/keywords';
import { ROLE_NAMES } from '../../../shared/town/content/roles';
import type { TownView } from '../../../shared/town/view';
import { workerName } from '../../../shared/town/words/names';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Fact } from '../parts/facts';
import { showBonus, showCoins, showDiscount, showSigned } from '../words';

const MOST_ROLES_NAMED = 4;

export function gainsOf(gains: NonNullable<TownView['unseenGains']>): Fact[] {
  const { rounds } = gains;
  const rows: [label: string, gain: number][] = [
    [say('Prestige from {rounds, plural, one {# round} other {# rounds}}', { rounds }), gains.prestige],
    [say(msgFor('gained by the town', 'Levels')), gains.levelsGained],
    [say('Coins in gifts'), gains.giftCoins],
    [say('Skill points learnt'), gains.skillsGained],
  ];
  return rows.flatMap(([label, gain]) => (gain > 0 ? { label, value: showSigned(gain), tone: 'good' } : []));
}

/** New land, new roles, and last the count of new buildings, whose pictures follow. */
export function newsOf({ news: { hasMoreLand, roles, unlocked }, mapSize }: TownView): Fact[] {
  const unnamed = roles.length - MOST_ROLES_NAMED;
  const facts: (Fact | false)[] = [
    hasMoreLand && { label: say('More land'), value: showLand(mapSize), tone: 'good' },
    ...roles.slice(0, MOST_ROLES_NAMED).map(({ worker, was, is }) => ({
      label: say(workerName(worker)),
      was: say(ROLE_NAMES[was]),
      value: say(ROLE_NAMES[is]),
    })),
    unnamed > 0 && { label: say('Others with a new role'), value: showAmount(unnamed) },
    unlocked.length > 0 && { label: say('New buildings'), value: showSigned(unlocked.length), tone: 'good' },
  ];
  return facts.filter((fact) => fact !== false);
}

export function rewardsOf(
  { kitchenBonusPercent, giftCoins, mapSize }: NonNullable<TownView['nextLevel']>,
  view: TownView,
): Fact[] {
  return [
    // The percentages add up, so "+2%" would promise a high level twice what it brings.
    {
      label: say('A faster Kitchen'),
      was: showBonus(view.kitchenBonusPercent),
      value: showBonus(kitchenBonusPercent),
    },
    { label: say('A gift'), value: showCoins(giftCoins) },
    ...(mapSize ? [{ label: say('More land'), value: showLand(mapSize) }] : []),
  ];
}

export function figuresOf(view: TownView): Fact[] {
  const {
    buildings,
    workers,
    onBench,
    mapGrowsAtLevel: level,
    giftBonusPercent,
    workerDiscountPercent,
  } = view;
  const facts: (Fact | false)[] = [
    { label: say('Kitchen speed'), value: showBonus(view.kitchenBonusPercent) },
    { label: say('Buildings'), value: showAmount(buildings.length) },
    {
      label: say('Workers at work'),
      value: say('{count} of {total}', { count: workers.length - onBench, total: workers.length }),
    },
    {
      label: level
        ? say('Land (grows at level {level})', { level })
        : say(msgFor('the size of the map', 'Land')),
      value: showLand(view.mapSize),
    },
    giftBonusPercent > 0 && {
      keyword: 'gifts',
      label: say(KEYWORDS.gifts.name),
      value: showBonus(giftBonusPercent),
    },
    workerDiscountPercent > 0 && {
      keyword: 'workerCost',
      label: say(KEYWORDS.workerCost.name),
      value: showDiscount(workerDiscountPercent),
    },
  ];
  return facts.filter((fact) => fact !== false);
}

function showLand(side: number): string {
  return say('{side} × {side, plural, one {# lot} other {# lots}}', { side });
}
