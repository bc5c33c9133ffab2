import { BRANCHES, SITE_IDS } from '../branches/content/sites';
import { TWIST_IDS as BRANCH_TWIST_IDS } from '../branches/content/twists';
import { HEIRLOOM_IDS, HEIRLOOMS } from '../branches/content/heirlooms';
import { hasOpened, sitesAhead, twistsOf } from '../branches/journey';
import { charterOf, givensOf } from '../branches/rules';
import { describeGood } from '../branches/ships/benefits';
import { GOOD_IDS } from '../branches/content/goods';
import type { Branches } from '../branches/state';
import { among } from '../branches/twist';
import { CHARACTER_IDS } from '../cafe/content/characters';
import { DISH_IDS } from '../cafe/content/dishes';
import { TWIST_IDS } from '../cafe/content/twists';
import { latestOpenDay, menuOn } from '../cafe/days';
import { openVillages } from '../commissions/progress';
import { plansWon } from '../commissions/rewards';
import { MACHINE_IDS, type ItemId } from '../kitchen/content/items';
import { PERK_IDS } from '../kitchen/content/perks';
import { SPLIT_ODDS } from '../kitchen/content/split-donuts';
import { setupOf } from '../kitchen/setup';
import { upgradesOnSale } from '../kitchen/upgrades';
import { viewRetirement } from '../kitchen/views/retirement';
import { machinesMet, partsRevealed } from '../kitchen/views/reveal';
import { describeGrant } from '../kitchen/words/grants';
import { LANDMARK_IDS } from '../landmarks/content/landmarks';
import { PRICES } from '../landmarks/content/stages';
import { heightOf } from '../landmarks/state';
import { residentsOf } from '../regulars/homes/residents';
import { hasGiven } from '../regulars/progress';
import { BUILDING_TYPES } from '../town/content/catalogue';
import { townLevel } from '../town/levels';
import { shopCards } from '../town/shop';
import { WAGER_IDS } from '../wagers/content/wagers';
import { isOpen } from '../wagers/standing';
import { highestOpenTier } from '../weeks/reputation';
import type { Weeks } from '../weeks/state';
import { dayToDraft, offerOn } from '../weeks/week';
import { kitchenContext } from './context';
import { ignoreEvents } from './events';
import { neighbourhoodOf } from './neighbourhood';
import type { Career } from './state';

export type ThingsMet = ReturnType<typeof thingsMet>;

/** What the player has come across, which is all that the handbook may tell of. A system is null until it is met. */
export function thingsMet(career: Career) {
  const { cafe, town, recipes, regulars, wagers, districts, weeks, commissions, landmarks, branches } =
    career;
  const given = (gift: 'favour' | 'keepsake') =>
    CHARACTER_IDS.filter((who) => regulars && hasGiven(regulars, who, gift));
  const types = new Set([...shopCards(town, 0), ...town.buildings].map(({ type }) => type));
  const plans = plansWon(commissions);
  return {
    kitchen: metInKitchen(career),
    // A week's menu and guests are not bound by the day that has been reached.
    dishes: weeks ? DISH_IDS : menuOn(latestOpenDay(cafe.bestScores)),
    buildings: BUILDING_TYPES.filter((type) => types.has(type)),
    recipes: recipes && { found: recipes.found, ingredients: recipes.ingredients },
    regulars: regulars && {
      wantingHomes: residentsOf(regulars, neighbourhoodOf(town)).map(({ who }) => who),
      favours: given('favour'),
      keepsakes: given('keepsake'),
    },
    wagers: wagers && WAGER_IDS.filter((id) => isOpen(wagers, id, career.kitchen.timePlayed)),
    districts: districts !== null,
    weeks: weeks && { tiers: highestOpenTier(weeks), twists: twistsMet(weeks) },
    villages: commissions && openVillages(townLevel(town)),
    landmarks:
      landmarks &&
      LANDMARK_IDS.map((id) => ({ id, height: heightOf(landmarks, id) })).filter(
        ({ id, height }) => height > 0 || plans.includes(id) || PRICES[id][1] === 0,
      ),
    branches: branches && metInBranches(branches),
  };
}

function metInKitchen(career: Career) {
  const { kitchen, branches } = career;
  const { run, lastRun } = kitchen.branch;
  const setup = setupOf(kitchen, kitchenContext(career, ignoreEvents));
  const revealed = partsRevealed(kitchen, setup);
  const left = branches?.left ?? [];
  const items: ItemId[] = [
    'multiplier',
    'autoClicker',
    ...(revealed.oven ? (['oven'] as const) : []),
    ...(left.length > 0 ? MACHINE_IDS : []),
    ...machinesMet(kitchen, setup.rules),
    ...sitesKnown(branches).flatMap((site) => (site === 'home' ? [] : BRANCHES[site].machine)),
  ];
  const upgrades = [
    ...[run, lastRun, ...left.map((shop) => shop.kitchen)].flatMap((one) => one?.upgrades ?? []),
    ...upgradesOnSale(setup).map(({ id }) => id),
  ];
  const perks = viewRetirement(kitchen, setup).perks.flatMap(({ id, locked }) => (locked ? [] : id));
  return {
    items: [...new Set(items)],
    upgrades: [...new Set(upgrades)],
    knowsRetiring: revealed.retirement,
    perks: left.length > 0 ? [...PERK_IDS] : revealed.perks ? perks : [],
    knowsFillings: kitchen.golden.caught > 0,
    knowsHalves: kitchen.golden.caught >= SPLIT_ODDS.afterCatching,
  };
}

function twistsMet(weeks: Weeks) {
  const { week, reviews, twistsWorked } = weeks;
  const daysSeen = week ? week.days.length + Number(dayToDraft(week) !== null) : 1;
  const seen = new Set([
    ...twistsWorked,
    ...[week, ...reviews].flatMap((one) => one?.days.map(({ twist }) => twist) ?? []),
    ...Array.from({ length: daysSeen }, (_, day) => offerOn(weeks, week ?? { used: {} }, day)).flat(),
  ]);
  return TWIST_IDS.filter((id) => seen.has(id));
}

function sitesKnown(branches: Branches | null) {
  return SITE_IDS.filter(
    (site) => branches && (hasOpened(branches, site) || sitesAhead(branches).some((ahead) => ahead === site)),
  );
}

/** Goods and heirlooms are worded here, since what they do depends on the machines of the shop in play. */
function metInBranches(branches: Branches) {
  const inPlay = twistsOf(branches.here);
  const played = BRANCH_TWIST_IDS.filter(
    (id) => inPlay.includes(id) || branches.left.some(({ twists }) => twists.includes(id)),
  );
  const givens = givensOf(charterOf(branches));
  return {
    sites: sitesKnown(branches),
    inPlay,
    played,
    goods: (played.includes('ships') ? GOOD_IDS : []).map((id) => ({ id, does: describeGood(id, givens) })),
    heirlooms: (played.includes('heirlooms') ? HEIRLOOM_IDS : []).map((id) => ({
      id,
      boon: describeGrant(among(HEIRLOOMS[id].boon, givens.producers)),
      curse: describeGrant(among(HEIRLOOMS[id].curse, givens.producers)),
    })),
  };
}
