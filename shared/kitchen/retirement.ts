import { Amount } from '../basics/amount';
import { addCapped } from '../basics/counting';
import { sumOf } from '../basics/lists';
import { memoize } from '../basics/memoize';
import { Refusal } from '../basics/refusal';
import { asAmount, msg } from '../text/phrase';
import { PERK_IDS, PERKS, SPRINKLES, type PerkId } from './content/perks';
import type { Rules } from './content/rules';
import { countOf, setCount } from './counts';
import { digitsOf } from './prices';
import { sprinkleBonus, type Setup } from './setup';
import { exists } from './shop';
import { newRun, type Kitchen } from './state';

const donutsFor = memoize((sprinkles: number) =>
  Amount.pow(sprinkles, SPRINKLES.power).times(SPRINKLES.firstAt),
);

/** All the sprinkles that these donuts earn. */
export function sprinklesFor(donutsMade: Amount): number {
  // A root in doubles can fall a hair to either side of a whole number, so the last step is exact.
  const root = 10 ** ((digitsOf(donutsMade) - Math.log10(SPRINKLES.firstAt)) / SPRINKLES.power);
  const nearest = Math.min(Math.round(root), SPRINKLES.limit);
  return donutsFor(nearest).gt(donutsMade) ? nearest - 1 : nearest;
}

export function sprinklesToGain(kitchen: Kitchen): number {
  return Math.max(0, sprinklesFor(kitchen.branch.donutsMade) - kitchen.branch.sprinkles);
}

/** Retiring now would at least double the sprinkles' bonus. */
export function isRetirementAdvised(kitchen: Kitchen): boolean {
  const { sprinkles } = kitchen.branch;
  return sprinkleBonus(sprinkles + sprinklesToGain(kitchen)) >= 2 * sprinkleBonus(sprinkles);
}

export function unspentSprinkles({ branch: { sprinkles, perks, freePerks } }: Kitchen): number {
  const paidFor = perks.filter((id) => PERK_IDS.indexOf(id) >= freePerks);
  return Math.max(0, sprinkles - sumOf(paidFor, (id) => PERKS[id].price));
}

export function perksWithinReach(kitchen: Kitchen): PerkId[] {
  const unspent = unspentSprinkles(kitchen);
  return PERK_IDS.filter((id) => !kitchen.branch.perks.includes(id) && PERKS[id].price <= unspent);
}

/** The donuts that the branch must have made for retiring to raise the sprinkles' bonus by `percent`. */
export function donutsToRaiseBonus({ branch: { sprinkles } }: Kitchen, percent: number): Amount {
  const more = Math.ceil(
    (percent * (100 + sprinkles * SPRINKLES.bonusPercent)) / 100 / SPRINKLES.bonusPercent,
  );
  return donutsFor(sprinkles + more);
}

/** Makes a gift of the `count` cheapest perks. Any that were bought are refunded. */
export function givePerks(kitchen: Kitchen, rules: Rules, count: number): void {
  const { branch } = kitchen;
  branch.freePerks = Math.max(branch.freePerks, count);
  for (const perk of PERK_IDS.slice(0, count).filter((id) => !branch.perks.includes(id))) {
    branch.perks.push(perk);
    giveHeadStart(kitchen, rules, perk);
  }
}

/** Returns the sprinkles gained. */
export function retire(kitchen: Kitchen, { rules, counts, output }: Setup): number {
  const gain = sprinklesToGain(kitchen);
  if (gain === 0) {
    const short = asAmount(untilNextSprinkle(kitchen, gain), { round: 'up' });
    throw new Refusal(
      'noSprinklesToGain',
      msg(
        'Fred cannot retire on nothing. His next sprinkle is {short, plural, one {# donut} other {# donuts}} away.',
        { short },
      ),
    );
  }
  kitchen.branch.lastRun = kitchen.branch.run;
  kitchen.branch.run = newRun();
  for (const machine of rules.machines) {
    const cargo = Math.floor(counts[machine] * output.tuning.cargo);
    if (cargo > 0) setCount(kitchen, machine, cargo);
  }
  setCount(kitchen, 'oven', Math.floor(counts.oven * output.tuning.keptOven));
  kitchen.branch.sprinkles += gain;
  kitchen.retirements = addCapped(kitchen.retirements, 1);
  for (const perk of kitchen.branch.perks) giveHeadStart(kitchen, rules, perk);
  return gain;
}

export function buyPerk(kitchen: Kitchen, rules: Rules, perk: PerkId): void {
  const { name, price } = PERKS[perk];
  if (kitchen.branch.perks.includes(perk))
    throw new Refusal('perkOwned', msg('You already have the {name} perk.', { name }));
  const unspent = unspentSprinkles(kitchen);
  if (price > unspent) {
    throw new Refusal(
      'tooFewSprinkles',
      msg('That costs {price, plural, one {# sprinkle} other {# sprinkles}}, and you have {unspent}.', {
        price,
        unspent,
      }),
    );
  }
  kitchen.branch.perks.push(perk);
  giveHeadStart(kitchen, rules, perk);
}

function giveHeadStart(kitchen: Kitchen, rules: Rules, perk: PerkId): void {
  for (const effect of PERKS[perk].effects) {
    if (effect.kind !== 'headStart') continue;
    for (const item of effect.items.filter((item) => exists(rules, item))) {
      const count = item === 'oven' ? Math.min(effect.count, rules.oven.topLevel) : effect.count;
      setCount(kitchen, item, Math.max(countOf(kitchen, item), count));
    }
  }
}

export function untilNextSprinkle(kitchen: Kitchen, gain: number): Amount {
  return Amount.max(0, donutsFor(kitchen.branch.sprinkles + gain + 1).minus(kitchen.branch.donutsMade));
}
