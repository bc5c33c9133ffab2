import { sumOf } from '../basics/lists';
import { memoizeLatest } from '../basics/memoize';
import { charterBenefits, charterOf, rulesOf, type Charter } from '../branches/rules';
import { CHARACTERS, type CharacterId } from '../cafe/content/characters';
import type { Cafe } from '../cafe/state';
import { managerTipsPercent } from '../cafe/tastes';
import { busBenefits } from '../commissions/benefits';
import { villagesWith } from '../commissions/rewards';
import { districtBenefits } from '../districts/benefits';
import type { ByFamily } from '../districts/survey';
import { RECIPES, type RecipeId } from '../recipes/content/recipes';
import { windowBenefits, type Display } from '../recipes/window/benefits';
import { fitted } from '../recipes/window/state';
import { FAVOURS } from '../regulars/content/favours';
import { favoursAtWork } from '../regulars/homes/residents';
import { msg } from '../text/phrase';
import type { WagerId } from '../wagers/content/wagers';
import { wagersWon } from '../wagers/standing';
import { reputationOf } from '../weeks/reputation';
import type { Benefit } from './content/benefit';
import { surveyDistricts } from './district-survey';
import { landmarkBenefits, lightsOf, type Lights } from './landmark-benefits';
import { neighbourhoodOf } from './neighbourhood';
import type { Career } from './state';
import { prizeBenefit } from './wagers';
import { buzzBenefits, reputationBenefits } from './weeks';
import { describeBenefit } from './words/benefits';

/** All that benefits come from. */
interface Sources {
  window: Display | null;
  favours: CharacterId[];
  prizes: WagerId[];
  districts: ByFamily | null;
  special: RecipeId | null;
  tried: Cafe['tried'];
  reputation: number;
  buzz: number;
  buses: number;
  lights: Lights | null;
  charter: Charter | null;
}

/** Every benefit at work, and what they come to for each context. It is the same object until a source changes. */
export function benefitsOf(career: Career) {
  const { recipes } = career;
  return latest(career, {
    special: recipes?.special ?? null,
    tried: career.cafe.tried,
    buses: career.commissions ? villagesWith(career.commissions, 'gold').length : 0,
    buzz: career.branches?.here.buzz ?? 0,
    reputation: career.weeks ? reputationOf(career.weeks) : 0,
    window: recipes && {
      onShow: fitted(recipes.window.onShow, recipes.found),
      since: { ...recipes.window.since },
      recipesFound: recipes.found.length,
    },
    prizes: career.wagers ? wagersWon(career.wagers) : [],
    favours: career.regulars ? favoursAtWork(career.regulars, neighbourhoodOf(career.town)) : [],
    lights: lightsOf(career),
    charter: career.branches && charterOf(career.branches),
    districts: career.districts && surveyDistricts(career.town).speeds,
  });
}

const latest = memoizeLatest(
  ({
    window,
    favours,
    prizes,
    districts,
    special,
    tried,
    reputation,
    buzz,
    buses,
    lights,
    charter,
  }: Sources) =>
    addUp([
      ...(window ? windowBenefits(window) : []),
      ...favours.map(favourOf),
      ...prizes.map(prizeBenefit),
      ...(districts ? districtBenefits(districts, rulesOf(charter).machines) : []),
      ...(special ? [specialBenefit(special, tried)] : []),
      ...reputationBenefits(reputation),
      ...buzzBenefits(buzz, reputation),
      ...busBenefits(buses),
      ...(lights ? landmarkBenefits(lights, window?.onShow ?? []) : []),
      ...(charter ? charterBenefits(charter) : []),
    ]),
);

function specialBenefit(recipe: RecipeId, tried: Cafe['tried']): Benefit {
  return {
    id: 'special',
    source: msg('{recipe}, as the Café’s special', { recipe: RECIPES[recipe].name }),
    cafe: [{ kind: 'specialTips', percent: managerTipsPercent({ tried }, recipe) }],
  };
}

export function favourOf(regular: CharacterId): Benefit {
  const { name, ...effects } = FAVOURS[regular];
  const source = msg('{favour}, from {regular}', { favour: name, regular: CHARACTERS[regular].name });
  return { id: `${regular}-favour`, source, ...effects };
}

export function addUp(benefits: readonly Benefit[]) {
  const effects = benefits.flatMap(({ cafe = [], town = [], recipes = [], regulars = [] }) => [
    ...cafe,
    ...town,
    ...recipes,
    ...regulars,
  ]);
  type Kind = (typeof effects)[number]['kind'];
  const ofKind = (kind: Kind) => effects.filter((effect) => effect.kind === kind);
  const percent = (kind: Kind) => sumOf(ofKind(kind), (effect) => ('percent' in effect ? effect.percent : 0));
  const factor = (kind: Kind) => Math.max(0, 100 + percent(kind)) / 100;
  return {
    kitchen: benefits.map((benefit) => ({ ...benefit, does: benefit.does ?? describeBenefit(benefit) })),
    cafe: { tipsPercent: percent('tips'), managerPercent: percent('managerPay') },
    town: {
      trainingPercent: percent('training'),
      benchTrainingPercent: percent('benchTraining'),
      fullRefunds: ofKind('fullRefund').length > 0,
      earshot: sumOf(effects, (effect) => (effect.kind === 'earshot' ? effect.lots : 0)),
    },
    recipes: {
      batchSpeed: factor('batchSpeed'),
      extraTrays: ofKind('tray').length,
      windowChangesADay: 1 + ofKind('secondChange').length,
    },
    regulars: { friendshipRate: factor('friendship') },
  };
}
