import { sumOf } from '../../basics/lists';
import { memoize, memoizeByObject } from '../../basics/memoize';
import { SECOND } from '../../basics/time';
import { msg, msgFor, type Phrase } from '../../text/phrase';
import { boostOn } from '../boosts';
import type { Effect } from '../content/effects';
import { BOOST_IDS, BOOSTS, FILLINGS } from '../content/golden';
import { ITEMS, PRODUCER_IDS, type ProducerId } from '../content/items';
import { PERKS } from '../content/perks';
import { UPGRADE_BY_ID } from '../content/upgrades';
import { historyStep } from '../history';
import { pairingFactor } from '../output';
import { clickValueWith } from '../prices';
import { inDonuts, tidy } from '../production';
import { sprinkleBonus, type Setup } from '../setup';
import type { Kitchen } from '../state';
import type { BonusView, StatsView } from './types';

const TARGETS = {
  everything: msgFor('what a bonus multiplies', 'Everything'),
  hand: msg('Your clicks'),
  goldenRate: msg('Golden donut frequency'),
  goldenSize: msg('Golden donut size'),
};

export function viewStats(kitchen: Kitchen, setup: Setup): StatsView {
  const boosts = BOOST_IDS.filter((id) => kitchen.boosts[id]).map((id) =>
    bonus(FILLINGS[id].name, TARGETS[BOOSTS[id].lifts], BOOSTS[id].factor),
  );
  return {
    lifetimeDonuts: kitchen.lifetimeDonuts.toString(),
    donutsThisKitchen: kitchen.branch.run.donutsMade.toString(),
    handmadeDonuts: kitchen.handmadeDonuts.toString(),
    clicks: kitchen.clicks,
    goldenDonutsCaught: kitchen.golden.caught,
    careerSeconds: Math.floor(kitchen.timePlayed / SECOND),
    kitchenSeconds: Math.floor(kitchen.branch.run.timePlayed / SECOND),
    producers: producersOf(setup)(boostOn(kitchen.boosts, 'everything')),
    bonuses: [...boosts, ...lastingBonuses(setup)],
    history: { stepSeconds: historyStep(kitchen.timePlayed) / SECOND, points: [...kitchen.history] },
  };
}

const producersOf = memoizeByObject((setup: Setup) =>
  memoize((boost: number) =>
    PRODUCER_IDS.filter((id) => setup.counts[id] > 0).map((id) => ({
      id,
      donutsPerSecond: inDonuts(setup, setup.output.byProducer[id] * boost).toString(),
      share: setup.output.byProducer[id] / setup.output.perSecond,
    })),
  ),
);

const lastingBonuses = memoizeByObject((setup: Setup): BonusView[] => {
  const bonuses = [
    {
      source: ITEMS.multiplier.plural,
      target: TARGETS.everything,
      factor: clickValueWith(setup.counts.multiplier).toString(),
    },
    bonus(msgFor('currency', 'Sprinkles'), TARGETS.everything, sprinkleBonus(setup.sprinkles)),
    bonus(msg('The Town'), TARGETS.everything, setup.townBonus),
  ];
  const upgrades = setup.upgrades.flatMap((id) => UPGRADE_BY_ID.get(id) ?? []);
  for (const { name, effects } of [...setup.perks.map((id) => PERKS[id]), ...upgrades]) {
    for (const effect of effects) bonuses.push(...bonusesFrom(setup, name, effect));
  }
  return bonuses.filter(({ factor }) => factor !== '1');
});

/** An effect that adds is told as the factor that it comes to. */
function bonusesFrom(setup: Setup, source: Phrase, effect: Effect): BonusView[] {
  switch (effect.kind) {
    case 'everything':
    case 'hand':
    case 'goldenRate':
    case 'goldenSize':
      return [bonus(source, TARGETS[effect.kind], effect.factor)];
    case 'speed':
      return effect.producers.map((producer) => bonus(source, ITEMS[producer].plural, effect.factor));
    case 'pairing':
      return [bonus(source, ITEMS[effect.producer].plural, pairingFactor(setup.counts, effect))];
    case 'apprentice':
      return [bonus(source, ITEMS[effect.producer].plural, apprenticeFactor(setup, effect.producer))];
    case 'handShare':
      return [bonus(source, TARGETS.hand, handShareFactor(setup, effect))];
    default:
      return [];
  }
}

/** Each counts on top of those before it, so that together they multiply up to the whole. */
function handShareFactor({ effects, output }: Setup, share: Extract<Effect, { kind: 'handShare' }>): number {
  const earlier = sumOf(effects.slice(0, effects.indexOf(share)), (effect) =>
    effect.kind === 'handShare' ? effect.percent : 0,
  );
  const pressWith = (percent: number) => output.tuning.everything + (percent / 100) * output.perSecond;
  return pressWith(earlier + share.percent) / pressWith(earlier);
}

function apprenticeFactor({ rules, counts, output }: Setup, producer: ProducerId): number {
  const { speed, tuning } = output;
  const own = counts[producer] * rules.clicksPerSecond[producer] * speed[producer] * tuning.everything;
  return own > 0 ? output.byProducer[producer] / own : 1;
}

const factorText = memoize((factor: number) => tidy(factor).toString());

function bonus(source: Phrase, target: Phrase, factor: number): BonusView {
  return { source, target, factor: factorText(factor) };
}
