import { sumOf } from '../basics/lists';
import { earnCoins } from '../basics/purse';
import { starsFor } from './scoring';
import type { ShiftInPlay } from './shift-in-play';
import { furniturePercent } from './shop';
import { addToRecord, type Receipt } from './state';

const POINTS_PER_COIN = 10;
const RAISE_PER_OVEN_LEVEL = 0.25;

export function payRate(bestOvenLevel: number): number {
  return 1 + RAISE_PER_OVEN_LEVEL * bestOvenLevel;
}

export function payForScore(score: number, bestOvenLevel: number): number {
  return Math.floor((score * payRate(bestOvenLevel)) / POINTS_PER_COIN);
}

/** Pays and clears the shift in one go, so that no save can hold a shift that has been paid. */
export function endShift({ cafe, shift: { day, terms, tally }, rules, context }: ShiftInPlay): void {
  const { score, served, delighted, walkOuts, gifts, specialTips = 0, bestChain = 0, chainTips = 0 } = tally;
  const stars = starsFor(rules.starScores, score);
  const previousBest = terms ? 0 : (cafe.bestScores[day - 1] ?? 0);
  cafe.shift = null;
  if (!terms) cafe.bestScores[day - 1] = Math.max(previousBest, score);
  addToRecord(cafe, 'shifts', 1);
  addToRecord(cafe, 'gifts', gifts);
  if (stars === 3 && walkOuts === 0) addToRecord(cafe, 'flawlessShifts', 1);
  cafe.records.bestStreak = Math.max(cafe.records.bestStreak ?? 0, tally.bestStreak);
  if (bestChain > (cafe.records.bestChain ?? 0)) cafe.records.bestChain = bestChain;

  const pay = payForScore(score, 0);
  const wages = payForScore(score, context.bestOvenLevel);
  const tips = Math.floor(
    delighted * payRate(context.bestOvenLevel) + (wages * context.benefits.tipsPercent) / 100,
  );
  const furniture = Math.floor((wages * furniturePercent(cafe, 'tips')) / 100);
  const chain = Math.floor(chainTips * payRate(context.bestOvenLevel));
  earnCoins(context.purse, wages + tips + furniture + specialTips + chain);
  const coins = {
    pay,
    oven: wages - pay,
    tips,
    furniture,
    ...(rules.special && { special: specialTips }),
    ...(chain > 0 && { chain }),
    gifts: gifts > 0 ? context.receiveGift(gifts) : 0,
  };
  cafe.receipt = {
    day,
    score,
    previousBest,
    served,
    delighted,
    walkOuts,
    gifts,
    bestChain,
    coins,
    ...(terms && { terms }),
  };

  context.emit({
    type: 'shiftEnded',
    stars,
    coins: totalOf(cafe.receipt),
    tally: { ...tally, bestChain },
    ...(terms && { terms }),
  });
}

export function totalOf({ coins }: Receipt): number {
  return sumOf(Object.values(coins), (line) => line);
}
