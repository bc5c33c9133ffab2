import { sumOf } from '../basics/lists';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import type { Requirement } from './content/building';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from './content/catalogue';
import { REFUND_PERCENT } from './content/numbers';
import type { TownBenefits } from './context';
import { figuresOf } from './figures';
import { nextUnlockLevel, townLevel } from './levels';
import type { Town } from './state';
import { describeNeeds } from './words/needs';

export type Need = { level: number } | Requirement<BuildingType>;
export type Prerequisite = Need & { have: number; met: boolean };

/** The rest of a card never changes, and is in the catalogue. */
export interface ShopCard {
  type: BuildingType;
  /** Only a `ready` card can be chosen. A `locked` one is greyed out until its level. */
  status: 'ready' | 'unaffordable' | 'locked';
  /** The level comes first. */
  prerequisites: Prerequisite[];
  owned: number;
}

/** The cards on show. The others are hidden. */
export function shopCards(town: Town, coins: number): ShopCard[] {
  const level = townLevel(town);
  return typesInSight(town).flatMap((type): ShopCard[] => {
    if (unmetRequirements(town, type).length > 0) return [];
    const building = BUILDINGS[type];
    const status = building.level > level ? 'locked' : building.cost > coins ? 'unaffordable' : 'ready';
    const owned = figuresOf(town).typeCounts.get(type) ?? 0;
    return [{ type, status, prerequisites: prerequisitesOf(town, type), owned }];
  });
}

/** What would bring each hidden card into the shop, without giving away which. The nearest comes first, and no two are alike. */
export function shopHints(town: Town): Prerequisite[][] {
  const hints = typesInSight(town)
    .map((type) => unmetRequirements(town, type))
    .filter((needs) => needs.length > 0);
  const lacking = (needs: Prerequisite[]) =>
    sumOf(needs, (need) => ('count' in need ? need.count - need.have : 0));
  const distinct = new Map(hints.map((needs) => [JSON.stringify(needs), needs]));
  return [...distinct.values()].sort((first, second) => lacking(first) - lacking(second));
}

export function refuseUnqualified(town: Town, type: BuildingType): void {
  const missing = prerequisitesOf(town, type).filter(({ met }) => !met);
  if (missing.length === 0) return;
  throw new Refusal(
    'prerequisitesUnmet',
    msg('The {building} needs {needs}.', { building: BUILDINGS[type].name, needs: describeNeeds(missing) }),
  );
}

export function refundFor(type: BuildingType, { fullRefunds }: TownBenefits): number {
  return Math.floor((BUILDINGS[type].cost * (fullRefunds ? 100 : REFUND_PERCENT)) / 100);
}

/** Those whose level has come, or is the next to unlock anything. */
function typesInSight(town: Town): BuildingType[] {
  const horizon = nextUnlockLevel(townLevel(town)) ?? Infinity;
  return BUILDING_TYPES.filter((type) => BUILDINGS[type].level <= horizon);
}

function unmetRequirements(town: Town, type: BuildingType): Prerequisite[] {
  return requirementsOf(town, type).filter(({ met }) => !met);
}

function prerequisitesOf(town: Town, type: BuildingType): Prerequisite[] {
  const { level } = BUILDINGS[type];
  const have = townLevel(town);
  return [{ level, have, met: have >= level }, ...requirementsOf(town, type)];
}

function requirementsOf(town: Town, type: BuildingType): Prerequisite[] {
  const { roleCounts, typeCounts } = figuresOf(town);
  return (BUILDINGS[type].requires ?? []).map((requirement) => {
    const have =
      'role' in requirement ? roleCounts[requirement.role] : (typeCounts.get(requirement.building) ?? 0);
    return { ...requirement, have, met: have >= requirement.count };
  });
}
