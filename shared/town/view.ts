import CRC32 from 'crc-32';
import { memoizeByObject } from '../basics/memoize';
import type { BuildingType } from './content/catalogue';
import { GIFT_SHIFTS, HIGHEST_LEVEL, MAP_GROWS_AT, MOST_FRIEND_GIFTS, MOST_WORKERS } from './content/numbers';
import type { TownBenefits, TownContext } from './context';
import { prestigeEachRound } from './earshot';
import { figuresOf, memoizeByBuildingsAndWorkers } from './figures';
import { giftCoins } from './gifts';
import { nextUndoing, type Undoing } from './history/undo';
import { buildingsUnlockedAt, kitchenBonusPercent, mapSizeOf, prestigeForLevel, townLevel } from './levels';
import { newsOf, type News } from './news';
import { roundsToNextLevel } from './rounds';
import { shopCards, shopHints, type Prerequisite, type ShopCard } from './shop';
import type { Gains, Town } from './state';
import { adviceFor, type Advice } from './views/advice';
import { viewBuilding, type BuildingView } from './views/buildings';
import { viewLeaderboard, type LeaderboardRow } from './views/friends';
import { viewCandidate, viewWorkers, type CandidateView, type WorkerView } from './views/workers';
import { workerCost } from './workers';

interface NextLevel {
  level: number;
  /** The total that reaches it. */
  prestige: number;
  /** From 0 to 1, since this level began. */
  progress: number;
  /** Null while the town makes nothing. */
  rounds: number | null;
  giftCoins: number;
  unlocks: BuildingType[];
  /** The Kitchen's bonus from then on. */
  kitchenBonusPercent: number;
  /** Null unless it brings more land. */
  mapSize: number | null;
}

export interface TownView {
  id: string;
  name: Town['name'];
  /** Changes with the level, the buildings and the workers: the time to ask about them again. */
  revision: string;
  coins: number;
  level: number;
  prestige: number;
  prestigePerRound: number;
  rounds: number;
  nextLevel: NextLevel | null;
  kitchenBonusPercent: number;
  giftBonusPercent: number;
  workerDiscountPercent: number;
  mapSize: number;
  emptyLots: number;
  mapGrowsAtLevel: number | null;
  buildings: BuildingView[];
  workers: WorkerView[];
  onBench: number;
  advice: Advice;
  hiring: { cost: number; status: 'ready' | 'unaffordable' | 'full'; candidates: CandidateView[] };
  shop: ShopCard[];
  /** What would bring hidden cards into the shop. */
  shopHints: Prerequisite[][];
  /** What came in since the last `readNews`. */
  unseenGains: (Gains & { levelsGained: number }) | null;
  news: News;
  undo: Undoing | null;
  leaderboard: LeaderboardRow[];
  /** What a new friend's postcard brings: 0 once those gifts are used up. */
  friendGiftCoins: number;
}

const viewBuildingsAndWorkers = memoizeByObject((benefits: TownBenefits) =>
  memoizeByBuildingsAndWorkers((town) => {
    const { buildings, ...totals } = figuresOf(town).score;
    const workers = viewWorkers(town, benefits);
    return {
      ...totals,
      prestigePerRound: prestigeEachRound({ buildings }, benefits),
      buildings: buildings.map(viewBuilding),
      workers,
      onBench: workers.filter(({ post }) => !post).length,
    };
  }),
);

const checksumOf = memoizeByObject((list: readonly object[]) => CRC32.str(JSON.stringify(list)));

export function viewTown(town: Town, context: TownContext): TownView {
  const { id, name, prestige, rounds, unseenGains: gains } = town;
  const { coins } = context.purse;
  const level = townLevel(town);
  const mapSize = mapSizeOf(town);
  const levelsGained = level - townLevel({ prestige: prestige - gains.prestige });
  const view = {
    id,
    name,
    revision: [
      level,
      checksumOf(town.buildings),
      checksumOf(town.workers),
      context.benefits.fullRefunds,
      context.benefits.earshot,
    ].join(),
    coins,
    level,
    prestige,
    rounds,
    nextLevel: level < HIGHEST_LEVEL ? viewNextLevel(town, level + 1, context) : null,
    kitchenBonusPercent: kitchenBonusPercent(level),
    mapSize,
    emptyLots: mapSize ** 2 - town.buildings.length,
    mapGrowsAtLevel: MAP_GROWS_AT.find((growsAt) => growsAt > level) ?? null,
    ...viewBuildingsAndWorkers(context.benefits)(town),
    hiring: viewHiring(town, coins),
    shop: shopCards(town, coins),
    shopHints: shopHints(town),
    unseenGains: gains.prestige > 0 ? { ...gains, levelsGained } : null,
    news: newsOf(town),
    undo: nextUndoing(town, context),
    leaderboard: viewLeaderboard(town),
    friendGiftCoins:
      town.giftsFrom.length < MOST_FRIEND_GIFTS ? giftCoins(town, GIFT_SHIFTS.friend, context) : 0,
  };
  return { ...view, advice: adviceFor(view) };
}

function viewNextLevel(town: Town, level: number, context: TownContext): NextLevel {
  const start = prestigeForLevel(level - 1);
  const prestige = prestigeForLevel(level);
  const mapSize = mapSizeOf({ ...town, prestige });
  return {
    level,
    prestige,
    progress: (town.prestige - start) / (prestige - start),
    rounds: roundsToNextLevel(town, context),
    giftCoins: giftCoins(town, GIFT_SHIFTS.level, context),
    unlocks: buildingsUnlockedAt(level),
    kitchenBonusPercent: kitchenBonusPercent(level),
    mapSize: mapSize > mapSizeOf(town) ? mapSize : null,
  };
}

function viewHiring(town: Town, coins: number): TownView['hiring'] {
  const cost = workerCost(town);
  const status = town.workers.length >= MOST_WORKERS ? 'full' : cost > coins ? 'unaffordable' : 'ready';
  return { cost, status, candidates: town.candidates.map(viewCandidate) };
}
