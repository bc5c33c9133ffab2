import { recordOf } from '../basics/lists';
import { memoize } from '../basics/memoize';
import type { Benefit } from '../game/content/benefit';
import { ALL_MACHINE_IDS, ITEMS } from '../kitchen/content/items';
import { HOME_RULES, producersUnder, type Rules } from '../kitchen/content/rules';
import { newsAt } from './content/news/news';
import { BRANCHES, type SiteId } from './content/sites';
import type { TwistId } from './content/twists';
import { termsAt } from './journey';
import { leewayOf, privilegeBenefits } from './rosettes/holding';
import type { Branches } from './state';
import type { Givens } from './twist';
import { eachTwist } from './twists';

/** All of the branches that the Kitchen's rules and benefits follow from. Each part is replaced, never changed. */
export type Charter = Pick<Branches['here'], 'site' | 'rank' | 'twists'> &
  Pick<Branches, 'privileges' | 'favourites'>;

export function charterOf({ here: { site, rank, twists }, privileges, favourites }: Branches): Charter {
  return { site, rank, twists, privileges, favourites };
}

export function rulesOf(shop: Pick<Charter, 'site' | 'rank'> | null | undefined): Rules {
  return shop ? rulesAt(shop.site, shop.rank) : HOME_RULES;
}

const rulesAt = memoize((site: SiteId, rank: number): Rules => {
  if (site === 'home') return HOME_RULES;
  const prices = recordOf(['oven', ...ALL_MACHINE_IDS], (id) => {
    const { firstPrice, growth } = HOME_RULES.prices[id];
    return { firstPrice: Number((firstPrice * termsAt(rank).freight).toPrecision(6)), growth };
  });
  return {
    ...HOME_RULES,
    machines: [...HOME_RULES.machines, BRANCHES[site].machine],
    prices,
    news: newsAt(site, termsAt(rank).ribbon),
  };
});

export function givensOf(charter: Charter): Givens {
  return { producers: producersUnder(rulesOf(charter)), leeway: leewayOf(charter.privileges) };
}

export function charterBenefits(charter: Charter): Benefit[] {
  const { site, twists, privileges, favourites } = charter;
  const givens = givensOf(charter);
  const branch = site === 'home' ? null : BRANCHES[site];
  return [
    ...(branch
      ? [{ id: branch.machine, source: ITEMS[branch.machine].plural, kitchen: [branch.machineRule] }]
      : []),
    ...eachTwist(twists, (twist, state) => twist.benefits(state, givens)).flatMap(({ result }) => result),
    ...privilegeBenefits(privileges, favourites),
  ];
}

export function withoutTwist(branches: Branches, twist: TwistId): Branches {
  const { here } = branches;
  return { ...branches, here: { ...here, twists: { ...here.twists, [twist]: undefined } } };
}
