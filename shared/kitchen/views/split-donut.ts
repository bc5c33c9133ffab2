import type { AmountText } from '../../basics/amount';
import { SECOND } from '../../basics/time';
import { boostOn, boostsAfter, timeUntilBoostEnds, type Boosts } from '../boosts';
import { STEADY_CLICKING, type ItemId } from '../content/items';
import { HALVES, SPLITS, type HalfId, type SplitId } from '../content/split-donuts';
import type { KitchenContext } from '../context';
import type { Prize } from '../events';
import { curveOf, priceOfNext } from '../prices';
import { inDonuts } from '../production';
import { outputWithMore, setupOf, type Setup } from '../setup';
import type { Kitchen } from '../state';
import { extendBoost, prizeOf } from '../treats';

export interface SplitDonutView {
  id: SplitId;
  halves: HalfView[];
}

export interface HalfView {
  id: HalfId;
  prize: Prize;
  worth: Worth;
}

/** Donuts gained by a player who leaves the donut alone, and by one who clicks steadily. Or a machine's figures. */
type Worth = { idle: AmountText; clicking: AmountText } | { addsPerSecond: AmountText; price: AmountText };

/** Null unless that one is waiting. */
export function viewSplitDonut(
  kitchen: Kitchen,
  context: KitchenContext,
  id: SplitId,
): SplitDonutView | null {
  if (!kitchen.splitDonuts.includes(id)) return null;
  const setup = setupOf(kitchen, context);
  const halves = SPLITS[id].halves.map((half) => {
    const prize = prizeOf(kitchen, setup, HALVES[half].treat);
    return { id: half, prize, worth: worthOf(prize, kitchen, setup) };
  });
  return { id, halves };
}

function worthOf(prize: Prize, { boosts }: Kitchen, setup: Setup): Worth {
  if ('donuts' in prize) return { idle: prize.donuts, clicking: prize.donuts };
  if ('item' in prize) return worthOfOneMore(prize.item, setup);
  const taken = { boosts: { ...boosts } };
  extendBoost(taken, prize.boost, prize.seconds * SECOND);
  const gainAt = (presses: number) =>
    inDonuts(setup, addedBy(taken.boosts, setup, presses) - addedBy(boosts, setup, presses)).toString();
  return { idle: gainAt(0), clicking: gainAt(STEADY_CLICKING) };
}

function worthOfOneMore(item: ItemId, setup: Setup): Worth {
  const added = outputWithMore(setup, item, 1).perSecond - setup.output.perSecond;
  return {
    addsPerSecond: inDonuts(setup, added).toString(),
    price: priceOfNext(curveOf(setup.rules, item), setup.counts[item]).toString(),
  };
}

/** The plain clicks that these boosts add before they run out, at so many presses a second. */
function addedBy(boosts: Boosts, setup: Setup, presses: number): number {
  const ms = timeUntilBoostEnds(boosts);
  if (ms === Infinity) return 0;
  const { perSecond, perPress } = setup.output;
  const everything = boostOn(boosts, 'everything');
  const rate = perSecond * (everything - 1) + presses * perPress * (everything * boostOn(boosts, 'hand') - 1);
  return (rate * ms) / SECOND + addedBy(boostsAfter(boosts, ms), setup, presses);
}
