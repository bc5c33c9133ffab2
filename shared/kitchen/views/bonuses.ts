import { sumOf } from '../../basics/lists';
import { memoize, memoizeByObject } from '../../basics/memoize';
import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { Boosts } from '../boosts';
import type { Effect } from '../content/effects';
import { BOOST_IDS, BOOSTS, FILLINGS } from '../content/golden';
import { ITEMS, type ProducerId } from '../content/items';
import { PERKS } from '../content/perks';
import { UPGRADE_BY_ID } from '../content/upgrades';
import { effectsGranted } from '../grants';
import { liftFactor } from '../lifts';
import { hasFullSet, pairingFactor } from '../line-up';
import { byProducer, outputOf } from '../output';
import { clickValueWith } from '../prices';
import { tidy } from '../production';
import { sprinkleBonus, type Setup } from '../setup';
import type { Tuning } from '../tuning';
import type { BonusView } from './types';

const TARGETS = {
  everything: msgFor('what a bonus multiplies', 'Everything'),
  hand: msg('Your clicks'),
  presses: msgFor('what a bonus multiplies', 'Donuts a second'),
  goldenRate: msg('Golden donut frequency'),
  goldenSize: msg('Golden donut size'),
  boostLength: msg('Golden boost length'),
};

/** These work on all that the other effects come to, and have lines of their own. */
const LAST_STEPS = { busiest: 1, levelling: 0 };

/** Every factor at work, and what it multiplies. */
export function viewBonuses(setup: Setup, boosts: Boosts): BonusView[] {
  const running = BOOST_IDS.filter((id) => boosts[id]).map((id) =>
    bonus(FILLINGS[id].name, TARGETS[BOOSTS[id].lifts], BOOSTS[id].factor),
  );
  return [...running, ...lastingBonuses(setup)];
}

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
  for (const { benefit, effect } of effectsGranted(setup.benefits, setup.strengths))
    bonuses.push(...bonusesFrom(setup, benefit.source, effect));
  for (const { name, effects } of [...setup.perks.map((id) => PERKS[id]), ...upgrades]) {
    for (const effect of effects) bonuses.push(...bonusesFrom(setup, name, effect));
  }
  return bonuses.filter(({ factor }) => factor !== '1');
});

/** An effect that adds is told as the factor that it comes to. */
function bonusesFrom(setup: Setup, source: Phrase, effect: Effect): BonusView[] {
  const { counts, output } = setup;
  switch (effect.kind) {
    case 'everything':
    case 'hand':
    case 'goldenRate':
    case 'goldenSize':
    case 'boostLength':
      return [bonus(source, TARGETS[effect.kind], effect.factor)];
    case 'speed':
      return effect.producers.map((producer) => bonus(source, ITEMS[producer].plural, effect.factor));
    case 'family':
      return effect.producers
        .filter((id) => counts[id] > 0)
        .map((id) => bonus(source, ITEMS[id].plural, effect.factor));
    case 'understudy':
      return [
        bonus(
          source,
          ITEMS[effect.producer].plural,
          factorOf(setup, effect.producer, { understudy: null }, LAST_STEPS),
        ),
      ];
    case 'pressers': {
      const perSecond = (counts[effect.producer] * effect.perMinute) / 60;
      return [bonus(source, TARGETS.presses, pressesFactor(setup, perSecond))];
    }
    case 'firstOfEach':
    case 'restOfEach':
    case 'bakersDozen':
    case 'hundreds':
    case 'encouragement':
    case 'fullSet':
      return setup.rules.machines.map((id, index) => {
        const newer = output.owned[index + 2] ?? 0;
        return bonus(
          source,
          ITEMS[id].plural,
          liftFactor(effect, counts[id], newer, hasFullSet(output.owned)),
        );
      });
    case 'busiest':
      return [bonus(source, ITEMS[output.busiest].plural, effect.factor)];
    case 'levelling':
      return output.lineUp.producers.map((id) =>
        bonus(source, ITEMS[id].plural, factorOf(setup, id, { levelling: 0 })),
      );
    case 'presses':
      return [bonus(source, TARGETS.presses, pressesFactor(setup, effect.perMinute / 60))];
    case 'pairing':
      return [
        bonus(source, ITEMS[effect.producer].plural, pairingFactor(counts[effect.partner], effect.percent)),
      ];
    case 'apprentice': {
      const apprentice = { ...output.tuning.apprentice, [effect.producer]: 0 };
      return [
        bonus(
          source,
          ITEMS[effect.producer].plural,
          factorOf(setup, effect.producer, { apprentice }, LAST_STEPS),
        ),
      ];
    }
    case 'handShare':
      return [bonus(source, TARGETS.hand, handShareFactor(setup, effect))];
    default:
      return [];
  }
}

/** Each counts on top of those before it, so that together they multiply up to the whole. */
function handShareFactor(setup: Setup, share: Extract<Effect, { kind: 'handShare' }>): number {
  const [{ output }, effects] = [setup, setup.effects.flat()];
  const earlier = sumOf(effects.slice(0, effects.indexOf(share)), (effect) =>
    effect.kind === 'handShare' ? effect.percent : 0,
  );
  const pressWith = (percent: number) => output.tuning.everything + (percent / 100) * output.produced;
  return pressWith(earlier + share.percent) / pressWith(earlier);
}

/** Each has its share of what all the presses come to. */
function pressesFactor(
  { output: { perSecond, produced, presses } }: Setup,
  pressesPerSecond: number,
): number {
  return produced > 0 && presses > 0 ? (perSecond / produced) ** (pressesPerSecond / presses) : 1;
}

/** What a producer makes, over what it would make `without` something. Neither counts what is `leftAside`. */
function factorOf(
  { rules, counts, output }: Setup,
  id: ProducerId,
  without: Partial<Tuning>,
  leftAside = {},
): number {
  const made = (changes: Partial<Tuning>) =>
    byProducer(outputOf(rules, counts, { ...output.tuning, ...leftAside, ...changes }))[id];
  return made(without) > 0 ? made({}) / made(without) : 1;
}

const factorText = memoize((factor: number) => tidy(factor).toString());

function bonus(source: Phrase, target: Phrase, factor: number): BonusView {
  return { source, target, factor: factorText(factor) };
}
