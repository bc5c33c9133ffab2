import { Amount, type AmountText } from '../basics/amount';
import { bestOf } from '../basics/lists';
import { DAY } from '../basics/time';
import type { SiteId } from '../branches/content/sites';
import type { Branches } from '../branches/state';
import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import type { Named } from '../districts/state';
import type { Standing } from '../landmarks/content/stages';
import type { RecipeId } from '../recipes/content/recipes';
import { residentsOf, type Resident } from '../regulars/homes/residents';
import { allChaptersRead, nextChapter } from '../regulars/progress';
import { figuresOf } from '../town/figures';
import { mapSizeOf } from '../town/levels';
import type { Town } from '../town/state';
import { viewBuilding, type BuildingView } from '../town/views/buildings';
import { wagersWon } from '../wagers/standing';
import { neighbourhoodOf } from './neighbourhood';
import { sightsOf } from './postcard-sights';
import type { Career } from './state';

export interface ShopRemembered {
  site: SiteId;
  daysToRibbon: number;
  donuts: AmountText;
}

export interface TownRemembered {
  name: Town['name'];
  mapSize: number;
  buildings: BuildingView[];
  /** Of those still standing. */
  oldest: BuildingView | null;
  districts: readonly Named[];
  landmarks: Standing[];
  residents: Resident[];
}

export type Figures = ReturnType<typeof closingFigures>;

export interface EndingView {
  /** Whether it is being watched again. */
  hasEnded: boolean;
  /** In the order opened. */
  shops: ShopRemembered[];
  town: TownRemembered;
  storiesTold: CharacterId[];
  /** In the order found. */
  recipes: RecipeId[];
  /** What the big donut wears, or else the Café's special. */
  favourite: RecipeId | null;
  figures: Figures;
}

/** The Career as it stands today. Null until the Moon's ribbon is won. */
export function viewEnding(career: Career): EndingView | null {
  const { branches, recipes, regulars } = career;
  if (!branches?.ribbons.moon) return null;
  return {
    hasEnded: branches.endedAt !== null,
    shops: rememberShops(branches, career),
    town: rememberTown(career),
    storiesTold: regulars ? CHARACTER_IDS.filter((who) => !nextChapter(regulars, who)) : [],
    recipes: recipes?.found ?? [],
    favourite: recipes?.worn ?? recipes?.special ?? null,
    figures: closingFigures(career),
  };
}

function daysIn(time: number): number {
  return Math.max(1, Math.ceil(time / DAY));
}

/** A site that has been run again keeps its place, and shows the best that it has done. */
function rememberShops({ left, here, ribbons }: Branches, { kitchen }: Career): ShopRemembered[] {
  const most = new Map<SiteId, Amount>();
  for (const { site, donutsMade } of [...left, { site: here.site, donutsMade: kitchen.branch.donutsMade }])
    most.set(site, Amount.max(donutsMade, most.get(site) ?? 0));
  return [...most].map(([site, donuts]) => ({
    site,
    daysToRibbon: daysIn(ribbons[site]?.took ?? 0),
    donuts: donuts.toString(),
  }));
}

function rememberTown(career: Career): TownRemembered {
  const { town, regulars, districts } = career;
  const buildings = figuresOf(town).score.buildings.map(viewBuilding);
  return {
    name: town.name,
    mapSize: mapSizeOf(town),
    buildings,
    oldest: bestOf(buildings, ({ id }) => -id) ?? null,
    districts: districts?.named ?? [],
    landmarks: sightsOf(career).landmarks ?? [],
    residents: regulars ? residentsOf(regulars, neighbourhoodOf(town)) : [],
  };
}

function closingFigures({ kitchen, cafe, town, wagers, regulars, achievements }: Career) {
  return {
    days: daysIn(kitchen.timePlayed),
    donuts: kitchen.lifetimeDonuts.toString(),
    clicks: kitchen.clicks,
    goldenDonuts: kitchen.golden.caught,
    retirements: kitchen.retirements,
    wagers: wagers ? wagersWon(wagers).length : 0,
    shifts: cafe.records.shifts ?? 0,
    managerShifts: cafe.records.managerShifts ?? 0,
    chapters: regulars ? allChaptersRead(regulars) : 0,
    prestige: town.prestige,
    achievements: achievements.length,
  };
}
