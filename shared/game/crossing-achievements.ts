import type { Achievement } from '../basics/achievement';
import { memoizeByObject } from '../basics/memoize';
import { BRANCH_IDS, BRANCHES } from '../branches/content/sites';
import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import { opinionOf, suits } from '../cafe/tastes';
import { SPED_UP_BY } from '../districts/content/families';
import { MOST_PERCENT } from '../districts/content/numbers';
import { countOf } from '../kitchen/counts';
import { powerOf } from '../landmarks/state';
import { INGREDIENTS } from '../recipes/content/ingredients';
import { ingredientsOf, type RecipeId } from '../recipes/content/recipes';
import { setsIn } from '../recipes/window/benefits';
import { recipesIn, type Arrangement } from '../recipes/window/state';
import { residentOf } from '../regulars/homes/residents';
import { msg, type Message } from '../text/phrase';
import { isOnMap } from '../town/lots';
import { DAYS_IN_WEEK, MOST_STARS_A_DAY } from '../weeks/content/tuning';
import type { PlaceName } from './content/places';
import type { SystemId } from './content/systems';
import { surveyDistricts } from './district-survey';
import { neighbourhoodOf } from './neighbourhood';
import type { Career } from './state';

const sourcesOf = (recipe: RecipeId) => ingredientsOf(recipe).map((id) => INGREDIENTS[id].source);

/** Worked out once for each arrangement of the window, which is replaced and never changed in place. */
const lookAt = memoizeByObject((arrangement: Arrangement) => {
  const shown = recipesIn(arrangement);
  const sources = shown.flatMap(sourcesOf);
  return {
    recipes: shown.length,
    sets: setsIn(shown).length,
    suitsAll: CHARACTER_IDS.every((who) => shown.some((recipe) => suits(opinionOf(who, recipe)))),
    branches: BRANCH_IDS.filter((site) => sources.includes(site)).length,
  };
});
const onShow = ({ recipes }: Career) => lookAt(recipes?.window.onShow ?? []);
const lastWeek = ({ weeks }: Career) => weeks?.reviews.at(-1)?.days ?? [];
const earshotOf = ({ landmarks }: Career) => powerOf(landmarks, 'clock-tower') ?? 0;
const homeOf = ({ regulars, town }: Career, who: CharacterId) =>
  town.buildings.find(({ id }) => id === regulars?.homes[who]);

// Each is read from the Career as it stands, and can be set up again at any time, so none can be missed.
const MEASURES = {
  houseStyle({ recipes }) {
    const { special, worn, window } = recipes ?? {};
    return Boolean(special && special === worn && window?.onShow.includes(special));
  },
  strangersOnShow: (career) => onShow(career).recipes >= 4 && onShow(career).sets === 0,
  suitedByWindow: (career) => onShow(career).suitsAll,
  harmlessSpecial({ recipes }) {
    const special = recipes?.special;
    return Boolean(special && CHARACTER_IDS.every((who) => opinionOf(who, special) !== 'dislikes'));
  },
  unlikelyNeighbours(career) {
    const [constable, bear] = [homeOf(career, 'constable'), homeOf(career, 'bear')];
    if (!constable || !bear) return false;
    if (Math.abs(constable.x - bear.x) + Math.abs(constable.y - bear.y) > 1) return false;
    const town = neighbourhoodOf(career.town);
    return residentOf('constable', constable.id, town).happy && residentOf('bear', bear.id, town).happy;
  },
  moonlighting: ({ wagers, cafe }) => wagers?.shed?.phase === 'running' && cafe.shift?.paused === false,
  districtResidents({ regulars, districts }) {
    const homes = Object.values(regulars?.homes ?? {});
    const residents = (members: number[]) => homes.filter((home) => members.includes(home)).length;
    return Math.max(0, ...(districts?.named ?? []).map(({ members }) => residents(members)));
  },
  bestFriday(career) {
    const stars = lastWeek(career).map(({ result }) => result.stars);
    const friday = stars.pop() ?? 0;
    return friday > 0 && stars.every((earlier) => earlier > 0 && earlier < friday);
  },
  jobShare(career) {
    const results = lastWeek(career).map(({ result }) => result);
    return (
      results.length > 0 && results.every(({ by, stars }, day) => stars > 0 && by !== results[day - 1]?.by)
    );
  },
  specialsInAWeek(career) {
    const specials = lastWeek(career).flatMap(({ result }) =>
      result.by === 'manager' && result.stars > 0 ? (result.special ?? []) : [],
    );
    return new Set(specials).size;
  },
  candlelight: (career) =>
    lastWeek(career).some(({ event, result }) => event === 'power-cut' && result.stars === MOST_STARS_A_DAY),
  painterWoken(career) {
    const home = homeOf(career, 'painter');
    return home !== undefined && isOnMap(home, earshotOf(career));
  },
  districtsInEarshot(career) {
    const earshot = earshotOf(career);
    if (earshot === 0) return 0;
    const { found } = surveyDistricts(career.town);
    const within = found.filter(({ members }) => members.every((lot) => isOnMap(lot, earshot)));
    return new Set(within.map(({ family }) => family)).size;
  },
  setsUnderGlass: (career) => (powerOf(career.landmarks, 'glasshouse') ? onShow(career).sets : 0),
  localSpecial: ({ recipes, branches }) =>
    Boolean(recipes?.special && sourcesOf(recipes.special).some((source) => source === branches?.here.site)),
  branchesOnShow: (career) => onShow(career).branches,
  branchMachineSpeed({ branches, kitchen, town }) {
    const site = branches?.here.site ?? 'home';
    if (site === 'home') return 0;
    const { machine } = BRANCHES[site];
    return countOf(kitchen, machine) > 0 ? surveyDistricts(town).speeds[SPED_UP_BY[machine]] : 0;
  },
} satisfies Record<string, (career: Career) => number | boolean>;

export type Crossing = keyof typeof MEASURES;

type Row = [
  id: string,
  name: Message,
  rank: Achievement<Career>['rank'],
  place: PlaceName,
  systems: SystemId[],
  measure: Crossing,
  goal: number,
  description: Message,
];

// prettier-ignore
const ROWS: Row[] = [
  ['house-style', msg('The Only Donut in Town'), 1, 'kitchen', ['recipes'], 'houseStyle', 1, msg('Have one recipe in the shop window, on the big donut and as the Café’s special, all at once.')],
  ['moonlighting', msg('Moonlighting'), 1, 'cafe', ['wagers'], 'moonlighting', 1, msg('Work in the Café while a wager’s clock is running in the shed.')],
  ['window-for-all', msg('Noses to the Glass'), 2, 'kitchen', ['recipes', 'regulars'], 'suitedByWindow', 1, msg('Dress the shop window so that each of the eight regulars sees a donut that suits them.')],
  ['harmless-special', msg('No Complaints'), 2, 'cafe', ['recipes', 'regulars'], 'harmlessSpecial', 1, msg('Choose a special that none of the eight regulars dislikes.')],
  ['unlikely-neighbours', msg('Nothing to Report'), 3, 'town', ['regulars'], 'unlikelyNeighbours', 1, msg('Have Constable Dunk and Definitely Not a Bear live side by side, and both be happy.')],
  ['lived-in-district', msg('Curtains Twitching'), 3, 'town', ['regulars', 'districts'], 'districtResidents', 3, msg('Have three regulars living in one district.')],
  ['job-share', msg('After You, No, After You'), 2, 'cafe', ['weeks'], 'jobShare', 1, msg('Finish a week in which you and the manager take turns, with a star every day.')],
  ['best-friday', msg('That Friday Feeling'), 2, 'cafe', ['weeks'], 'bestFriday', 1, msg('Finish a week with a star every day, and more on Friday than on any other.')],
  ['five-specials', msg('If It’s Tuesday, It’s Lemon'), 3, 'cafe', ['weeks', 'recipes'], 'specialsInAWeek', DAYS_IN_WEEK, msg('Finish a week in which the manager earns a star with a different special every day.')],
  ['candlelight', msg('By Candlelight'), 3, 'cafe', ['weeks'], 'candlelight', 1, msg('Finish a week with three stars on the day of a Power Cut.')],
  ['painter-woken', msg('Her First Dawn'), 2, 'town', ['regulars', 'landmarks'], 'painterWoken', 1, msg('Have Odile the Painter live where she hears the Clock Tower’s bell.')],
  ['districts-in-earshot', msg('Within the Sound of the Bell'), 3, 'town', ['districts', 'landmarks'], 'districtsInEarshot', 3, msg('Fit whole districts of three families where they hear the Clock Tower’s bell.')],
  ['sets-under-glass', msg('Hothouse Flowers'), 3, 'kitchen', ['recipes', 'landmarks'], 'setsUnderGlass', 6, msg('Have six sets in the shop window while the Glasshouse is lit.')],
  ['local-special', msg('When in Rome'), 3, 'cafe', ['recipes', 'branches'], 'localSpecial', 1, msg('While you run a branch, choose a special that is made with its own ingredient.')],
  ['strangers-on-show', msg('Not on Speaking Terms'), 3, 'kitchen', ['recipes', 'branches'], 'strangersOnShow', 1, msg('Have four or more recipes in the shop window, and not one set among them.')],
  ['branch-machine-doubled', msg('Support from Home'), 4, 'town', ['districts', 'branches'], 'branchMachineSpeed', MOST_PERCENT, msg('Have districts double what a branch’s own machine makes.')],
  ['branches-on-show', msg('Picture Postcards'), 4, 'kitchen', ['recipes', 'branches'], 'branchesOnShow', 4, msg('Show the ingredients of four branches in the shop window at once.')],
];

/** Those that are earned where one system meets another, or by using one in an odd way. */
export const CROSSING_ACHIEVEMENTS = ROWS.map(
  ([id, name, rank, place, systems, subject, goal, description]) => ({
    id,
    name,
    description,
    rank,
    place,
    systems,
    subject,
    goal,
    progress: (career: Career) => Number(MEASURES[subject](career)),
  }),
);
