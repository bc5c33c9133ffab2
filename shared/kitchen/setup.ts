import { memoize, memoizeByObject, memoizeLatest } from '../basics/memoize';
import type { Effect } from './content/effects';
import type { KitchenBenefit } from './content/grants';
import { ovenRoomAt, type ItemId, type ProducerId } from './content/items';
import { PERKS, SPRINKLES, type PerkId } from './content/perks';
import type { Rules } from './content/rules';
import { UPGRADE_BY_ID } from './content/upgrades';
import type { KitchenContext } from './context';
import { countsOf, type Counts } from './counts';
import { effectsGranted, strengthsOf } from './grants';
import { lineUpOf } from './line-up';
import { outputFrom, outputOf, type Output } from './output';
import type { Kitchen } from './state';
import { tuningOf, type Tuning } from './tuning';

interface Holdings {
  rules: Rules;
  counts: Counts;
  upgrades: readonly string[];
  perks: readonly PerkId[];
  sprinkles: number;
  townLevel: number;
  townBonus: number;
  wagersWon: number;
  benefits: readonly KitchenBenefit[];
  /** How many times over each of the benefits' grants counts. */
  strengths: readonly number[];
}

/** All that follows from what is owned, golden boosts aside. A purchase makes a new one, so it can key a cache. */
export interface Setup extends Holdings {
  /** Those bought, and those granted. */
  effects: readonly (readonly Effect[])[];
  output: Output;
  ovenRoom: number;
  /** The sprinkles and the Town together. */
  bonus: number;
}

export function setupOf(kitchen: Kitchen, context: KitchenContext): Setup {
  const { rules, townLevel, townBonus, wagersWon, benefits } = context;
  const { run, perks, sprinkles } = kitchen.branch;
  return latestSetup(kitchen, {
    rules,
    counts: countsOf(run),
    upgrades: run.upgrades.slice(),
    perks: perks.slice(),
    sprinkles,
    townLevel,
    townBonus,
    wagersWon,
    benefits,
    strengths: strengthsOf(kitchen, context),
  });
}

/** `setup`, with its benefits as they will stand if the Kitchen is left alone for `ms`. */
export function setupAhead(kitchen: Kitchen, setup: Setup, ms: number): Setup {
  return withStrengths(setup)(...strengthsOf(kitchen, setup, ms));
}

const withStrengths = memoizeByObject((setup: Setup) =>
  memoize((...strengths: number[]) => setupFrom({ ...setup, strengths })),
);

const latestSetup = memoizeLatest(setupFrom);

/** Most purchases change only a count, and so leave all this as it was. */
const latestBought = memoizeLatest(
  ({ rules, upgrades, perks }: Pick<Holdings, 'rules' | 'upgrades' | 'perks'>) => {
    const effects = [...rules.effects];
    for (const id of upgrades) effects.push(...(UPGRADE_BY_ID.get(id)?.effects ?? []));
    for (const id of perks) effects.push(...PERKS[id].effects);
    return { upgrades, effects, tuning: tuningOf(effects) };
  },
);

/** Benefits come and go far more often than upgrades are bought, so they are added on top. */
const latestGranted = memoizeLatest(
  ({ base, benefits, strengths }: Pick<Holdings, 'benefits' | 'strengths'> & { base: Tuning }) => {
    const effects = effectsGranted(benefits, strengths).map(({ effect }) => effect);
    return { effects, tuning: tuningOf(effects, base) };
  },
);

export function setupFrom(holdings: Holdings): Setup {
  const { rules, counts, perks, sprinkles, townLevel, townBonus, benefits, strengths } = holdings;
  const bought = latestBought(rules, { rules, upgrades: holdings.upgrades, perks });
  const granted = latestGranted(bought, { base: bought.tuning, benefits, strengths });
  const output = outputOf(rules, counts, granted.tuning);
  // Spreading `holdings` here would take a tenth of a long absence's time.
  return {
    rules,
    counts,
    upgrades: bought.upgrades,
    perks,
    sprinkles,
    townLevel,
    townBonus,
    wagersWon: holdings.wagersWon,
    benefits,
    strengths,
    effects: [bought.effects, granted.effects],
    output,
    ovenRoom: ovenRoomAt(rules.oven, counts.oven) + output.tuning.ovenRoom,
    bonus: sprinkleBonus(sprinkles) * townBonus,
  };
}

/** What would be made with so many more of a producer. Quicker than a whole new `Setup`, as is the next. */
export function outputWithMore({ output: { lineUp, owned } }: Setup, item: ItemId, quantity: number): Output {
  const more = owned.slice();
  const place = lineUp.producers.indexOf(item as ProducerId);
  if (place >= 0) more[place] = (more[place] ?? 0) + quantity;
  return outputFrom(lineUp, more);
}

export function outputWithEffects({ rules, output }: Setup, effects: readonly Effect[]): Output {
  return outputFrom(lineUpOf(rules)(tuningWith(output.tuning)(effects)), output.owned);
}

const tuningWith = memoizeByObject((tuning: Tuning) =>
  memoizeByObject((effects: readonly Effect[]) => tuningOf(effects, tuning)),
);

export function sprinkleBonus(sprinkles: number): number {
  return (100 + sprinkles * SPRINKLES.bonusPercent) / 100;
}
