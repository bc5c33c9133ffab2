import { PERK_IDS, PERKS } from '../content/perks';
import { sprinkleBonus, type Setup } from '../setup';
import { isRetirementAdvised, sprinklesToGain, unspentSprinkles, untilNextSprinkle } from '../retirement';
import type { Kitchen } from '../state';
import { describeEffect } from '../words/effects';
import type { RetirementView } from './types';

const PERKS_TEASED = 2;

export function viewRetirement(kitchen: Kitchen, setup: Setup): RetirementView {
  const { retirements } = kitchen;
  const { sprinkles } = kitchen.branch;
  const gain = sprinklesToGain(kitchen);
  const unspent = unspentSprinkles(kitchen);
  const bonus = sprinkleBonus(sprinkles);
  const bonusAfter = sprinkleBonus(sprinkles + gain);
  const perks = PERK_IDS.map((id) => {
    const owned = kitchen.branch.perks.includes(id);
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
    carriedOver: carriedOver(setup),
    advised: isRetirementAdvised(kitchen),
    untilNextSprinkle: untilNextSprinkle(kitchen, gain).toString(),
    perks: perks.filter((perk) => !hidden.includes(perk)),
    autoBuyer: setup.output.tuning.autoBuyer ? kitchen.autoBuyerOn : null,
  };
}

function carriedOver({ output: { tuning } }: Setup): RetirementView['carriedOver'] {
  return (['cargo', 'keptOven'] as const)
    .filter((kind) => tuning[kind] > 0)
    .map((kind) => describeEffect({ kind, percent: Math.round(tuning[kind] * 100) }));
}
