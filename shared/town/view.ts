import type { BuildingType } from './content/catalogue';
import { GIFT_SHIFTS, HIGHEST_LEVEL, MAP_GROWS_AT, MOST_FRIEND_GIFTS, MOST_WORKERS } from './content/numbers';
import type { TownContext } from './context';
import { giftCoins } from './gifts';
import { figuresOf, type TownFigures } from './figures';
import { buildingsUnlockedAt, kitchenBonusPercent, mapSizeOf, prestigeForLevel, townLevel } from './levels';
import { shopCards, shopHints, type ShopCard } from './shop';
import type { Town } from './state';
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
  /** At today's rate. Null while the town makes nothing. */
  rounds: number | null;
  giftCoins: number;
  unlocks: BuildingType[];
}

export interface TownView {
  id: string;
  name: string;
  /** Changes whenever a query's answer might, coins apart: the time to ask again. */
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
  hiring: { cost: number; status: 'ready' | 'unaffordable' | 'full'; candidates: CandidateView[] };
  shop: ShopCard[];
  /** What would bring hidden cards into the shop: "3 Couriers". */
  shopHints: string[];
  /** What came in since the last `readNews`. */
  news: (Town['news'] & { levelsGained: number }) | null;
  leaderboard: LeaderboardRow[];
  /** What a new friend's postcard brings: 0 once those gifts are used up. */
  friendGiftCoins: number;
}

// The long lists are built once for each figures, and the figures lasts until the town changes.
const longLists = new WeakMap<TownFigures, Pick<TownView, 'buildings' | 'workers'>>();

export function viewTown(town: Town, context: TownContext): TownView {
  const figures = figuresOf(town);
  const { buildings, ...totals } = figures.score;
  const lists = longLists.get(figures) ?? {
    buildings: buildings.map(viewBuilding),
    workers: viewWorkers(town),
  };
  longLists.set(figures, lists);

  const { id, name, prestige, rounds, news } = town;
  const { coins } = context.purse;
  const level = townLevel(town);
  const mapSize = mapSizeOf(town);
  const levelsGained = level - townLevel({ prestige: prestige - news.prestige });
  return {
    id,
    name,
    revision: `${id}-${town.edition}-${rounds}`,
    coins,
    level,
    prestige,
    rounds,
    ...totals,
    nextLevel: level < HIGHEST_LEVEL ? viewNextLevel(town, level + 1, context) : null,
    kitchenBonusPercent: kitchenBonusPercent(level),
    mapSize,
    emptyLots: mapSize ** 2 - buildings.length,
    mapGrowsAtLevel: MAP_GROWS_AT.find((growsAt) => growsAt > level) ?? null,
    ...lists,
    hiring: viewHiring(town, coins),
    shop: shopCards(town, coins),
    shopHints: shopHints(town),
    news: news.prestige > 0 ? { ...news, levelsGained } : null,
    leaderboard: viewLeaderboard(town),
    friendGiftCoins:
      town.giftsFrom.length < MOST_FRIEND_GIFTS ? giftCoins(town, GIFT_SHIFTS.friend, context) : 0,
  };
}

function viewNextLevel(town: Town, level: number, context: TownContext): NextLevel {
  const start = prestigeForLevel(level - 1);
  const prestige = prestigeForLevel(level);
  const { prestigePerRound } = figuresOf(town).score;
  return {
    level,
    prestige,
    progress: (town.prestige - start) / (prestige - start),
    rounds: prestigePerRound > 0 ? Math.ceil((prestige - town.prestige) / prestigePerRound) : null,
    giftCoins: giftCoins(town, GIFT_SHIFTS.level, context),
    unlocks: buildingsUnlockedAt(level),
  };
}

function viewHiring(town: Town, coins: number): TownView['hiring'] {
  const cost = workerCost(town);
  const status = town.workers.length >= MOST_WORKERS ? 'full' : cost > coins ? 'unaffordable' : 'ready';
  return { cost, status, candidates: town.candidates.map(viewCandidate) };
}
