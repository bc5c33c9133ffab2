import { Amount, ZERO } from '../basics/amount';
import { formatAmount, formatCount } from '../basics/format';
import { Refusal } from '../basics/refusal';
import { PERK_IDS, PERKS, SPRINKLES, type PerkId } from './content/perks';
import { countOf, setCount } from './counts';
import { DonutMaker } from './donut-maker';
import { digitsOf } from './prices';
import { sprinkleBonus, type Setup } from './production';
import { remember } from './remember';
import { tallied, type Kitchen } from './state';
import type { RetirementView } from './view-types';

const PERKS_TEASED = 2;

const donutsFor = remember((sprinkles: number) =>
  Amount.pow(sprinkles, SPRINKLES.power).times(SPRINKLES.firstAt),
);

/** All the sprinkles that these donuts earn. */
export function sprinklesFor(lifetimeDonuts: Amount): number {
  // A root in doubles can fall a hair to either side of a whole number, so the last step is exact.
  const root = 10 ** ((digitsOf(lifetimeDonuts) - Math.log10(SPRINKLES.firstAt)) / SPRINKLES.power);
  const nearest = Math.min(Math.round(root), SPRINKLES.limit);
  return donutsFor(nearest).gt(lifetimeDonuts) ? nearest - 1 : nearest;
}

function sprinklesToGain(kitchen: Kitchen): number {
  return Math.max(0, sprinklesFor(kitchen.lifetimeDonuts) - kitchen.sprinkles);
}

function unspentSprinkles({ sprinkles, perks }: Kitchen): number {
  return Math.max(0, sprinkles - perks.reduce((spent, id) => spent + PERKS[id].price, 0));
}

/** Returns the sprinkles gained. */
export function retire(kitchen: Kitchen): number {
  const gain = sprinklesToGain(kitchen);
  if (gain === 0) {
    const short = formatAmount(untilNextSprinkle(kitchen, gain), { round: 'up' });
    throw new Refusal(`Fred cannot retire on nothing. His next sprinkle is ${short} donuts away.`);
  }
  new DonutMaker(kitchen.bakery).reset();
  kitchen.ovenLevel = 0;
  kitchen.machines = {};
  kitchen.upgrades = [];
  kitchen.donutsThisKitchen = ZERO;
  kitchen.timeInThisKitchen = 0;
  kitchen.sprinkles += gain;
  kitchen.retirements = tallied(kitchen.retirements, 1);
  for (const perk of kitchen.perks) giveHeadStart(kitchen, perk);
  return gain;
}

export function buyPerk(kitchen: Kitchen, perk: PerkId): void {
  const { name, price } = PERKS[perk];
  if (kitchen.perks.includes(perk)) throw new Refusal(`You already have the ${name} perk.`);
  const unspent = unspentSprinkles(kitchen);
  if (price > unspent) {
    throw new Refusal(`That costs ${formatCount(price, 'sprinkle')}, and you have ${formatAmount(unspent)}.`);
  }
  kitchen.perks.push(perk);
  giveHeadStart(kitchen, perk);
}

function giveHeadStart(kitchen: Kitchen, perk: PerkId): void {
  for (const effect of PERKS[perk].effects) {
    if (effect.kind !== 'headStart') continue;
    for (const item of effect.items) setCount(kitchen, item, Math.max(countOf(kitchen, item), effect.count));
  }
}

function untilNextSprinkle(kitchen: Kitchen, gain: number): Amount {
  return Amount.max(0, donutsFor(kitchen.sprinkles + gain + 1).minus(kitchen.lifetimeDonuts));
}

export function viewRetirement(kitchen: Kitchen, setup: Setup): RetirementView {
  const { retirements, sprinkles } = kitchen;
  const gain = sprinklesToGain(kitchen);
  const unspent = unspentSprinkles(kitchen);
  const bonus = sprinkleBonus(sprinkles);
  const bonusAfter = sprinkleBonus(sprinkles + gain);
  const perks = PERK_IDS.map((id) => {
    const owned = kitchen.perks.includes(id);
    const { price } = PERKS[id];
    return { id, owned, affordable: !owned && price <= unspent, locked: !owned && price > sprinkles + gain };
  });
  const hidden = perks.filter(({ locked }) => locked).slice(PERKS_TEASED);
  return {
    retirements,
    sprinkles,
    unspent,
    gain,
    bonus,
    bonusAfter,
    advised: bonusAfter >= 2 * bonus,
    untilNextSprinkle: untilNextSprinkle(kitchen, gain).toString(),
    perks: perks.filter((perk) => !hidden.includes(perk)),
    autoBuyer: setup.output.tuning.autoBuyer ? kitchen.autoBuyerOn : null,
  };
}
