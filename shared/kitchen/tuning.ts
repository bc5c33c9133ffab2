import { recordOf } from '../basics/lists';
import type { Effect, Lift } from './content/effects';
import { GOLDEN, type FillingId } from './content/golden';
import { PRODUCER_IDS, type ProducerId } from './content/items';

type Pairing = Extract<Effect, { kind: 'pairing' }>;

/** All the effects at work, added up. It does not depend on how many of anything are owned. */
export interface Tuning {
  everything: number;
  speed: Record<ProducerId, number>;
  pairings: Pairing[];
  /** The share of the later machines' work that each one of these adds. */
  apprentice: Record<ProducerId, number>;
  family: Record<ProducerId, number>;
  lifts: readonly Lift[];
  understudy: Extract<Effect, { kind: 'understudy' }> | null;
  busiest: number;
  /** The share of what a producer falls short of the average one that is made up. */
  levelling: number;
  hand: number;
  handShare: number;
  /** Of the big donut, by someone with the player's own hand. */
  pressesPerSecond: number;
  pressers: Extract<Effect, { kind: 'pressers' }> | null;
  goldenRate: number;
  goldenSize: number;
  boostLength: number;
  /** Factors on the fillings' chances. */
  fillings: Partial<Record<FillingId, number>>;
  /** How many golden donuts can wait. */
  goldenPlate: number;
  /** The share of each machine that a new Kitchen takes over from the last. */
  cargo: number;
  /** And of the oven's levels. */
  keptOven: number;
  ovenRoom: number;
  autoBuyer: boolean;
  favourites: readonly string[];
}

const UNTUNED: Tuning = {
  everything: 1,
  speed: recordOf(PRODUCER_IDS, () => 1),
  pairings: [],
  apprentice: recordOf(PRODUCER_IDS, () => 0),
  family: recordOf(PRODUCER_IDS, () => 1),
  lifts: [],
  understudy: null,
  busiest: 1,
  levelling: 0,
  hand: 1,
  handShare: 0,
  pressesPerSecond: 0,
  pressers: null,
  goldenRate: 1,
  goldenSize: 1,
  boostLength: 1,
  fillings: {},
  goldenPlate: GOLDEN.plate,
  cargo: 0,
  keptOven: 0,
  ovenRoom: 0,
  autoBuyer: false,
  favourites: [],
};

export function tuningOf(effects: readonly Effect[], onTopOf = UNTUNED): Tuning {
  const tuning = {
    ...onTopOf,
    speed: { ...onTopOf.speed },
    family: { ...onTopOf.family },
    pairings: [...onTopOf.pairings],
    apprentice: { ...onTopOf.apprentice },
  };
  for (const effect of effects) {
    switch (effect.kind) {
      case 'everything':
      case 'hand':
      case 'goldenRate':
      case 'goldenSize':
      case 'boostLength':
      case 'busiest':
        tuning[effect.kind] *= effect.factor;
        break;
      case 'speed':
      case 'family':
        for (const producer of effect.producers) tuning[effect.kind][producer] *= effect.factor;
        break;
      case 'understudy':
        tuning.understudy = effect;
        break;
      case 'pressers':
        tuning.pressers = effect;
        break;
      case 'favourites':
        tuning.favourites = effect.upgrades;
        break;
      case 'pairing':
        tuning.pairings.push(effect);
        break;
      case 'apprentice':
        tuning.apprentice[effect.producer] += effect.percent / 100;
        break;
      case 'handShare':
      case 'levelling':
      case 'cargo':
      case 'keptOven':
        tuning[effect.kind] += effect.percent / 100;
        break;
      case 'firstOfEach':
      case 'restOfEach':
      case 'bakersDozen':
      case 'hundreds':
      case 'encouragement':
      case 'fullSet':
        tuning.lifts = [...tuning.lifts, effect];
        break;
      case 'presses':
        tuning.pressesPerSecond += effect.perMinute / 60;
        break;
      case 'filling':
        tuning.fillings = {
          ...tuning.fillings,
          [effect.filling]: (tuning.fillings[effect.filling] ?? 1) * effect.factor,
        };
        break;
      case 'goldenPlate':
        tuning.goldenPlate = Math.min(tuning.goldenPlate + effect.more, GOLDEN.biggestPlate);
        break;
      case 'ovenRoom':
        tuning.ovenRoom += effect.multipliers;
        break;
      case 'autoBuyer':
        tuning.autoBuyer = true;
        break;
      case 'headStart':
        // Given once, when a Kitchen starts.
        break;
    }
  }
  return tuning;
}
