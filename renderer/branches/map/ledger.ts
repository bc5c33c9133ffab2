import { BRANCHES, type BranchId } from '../../../shared/branches/content/sites';
import type { TwistId } from '../../../shared/branches/content/twists';
import type { MapView } from '../../../shared/branches/view';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { ingredientFrom, INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { asGoal, asRosettes, nameTwists } from '../parts/words';
import { hereIn, siteIn } from './sites';

/** The three columns of the dialog that opens a branch. */

const lines = (...all: (Phrase | false)[]) => all.filter((line) => line !== false);

export function whatIsGained(view: MapView, site: BranchId, twists: readonly TwistId[]): Phrase[] {
  const { opening, shop } = siteIn(view, site);
  const ingredient = shop ? undefined : ingredientFrom(site);
  if (!opening) return [];
  return lines(
    opening.rosettes > 0 && asRosettes(opening.rosettes),
    twists.length > 0
      ? msg('{count, plural, one {A twist} other {Two twists}}: {names}', {
          count: twists.length,
          names: nameTwists(twists),
        })
      : msg('The two twists that you pick'),
    ingredient !== undefined && msg('An ingredient: {name}', { name: INGREDIENTS[ingredient].name }),
    msg('Later on, a machine: {name}', { name: ITEMS[BRANCHES[site].machine].name }),
    msg('A ribbon to win at {donuts} donuts, with machines and ovens at ×{factor} the price', {
      donuts: asGoal(opening.ribbon),
      factor: opening.freight,
    }),
  );
}

export function whatIsLeft(view: MapView): Phrase[] {
  const { perks, toEarn } = view;
  const { shop } = siteIn(view, hereIn(view));
  if (!shop) return [];
  return lines(
    msg('This Kitchen: its donuts, machines, ovens and upgrades'),
    msg(
      '{sprinkles, plural, one {# sprinkle} other {# sprinkles}} and {perks, plural, one {# perk} other {# perks}}',
      {
        sprinkles: shop.sprinkles,
        perks: perks.owned,
      },
    ),
    shop.twists.length > 0 &&
      msg('All that {count, plural, one {its twist has} other {its twists have}} built up', {
        count: shop.twists.length,
      }),
    toEarn.beyond > 0 &&
      msg(
        '{count, plural, one {# rosette} other {# rosettes}} that this shop could still earn beyond its ribbon, until Fred has retired for good',
        {
          count: toEarn.beyond,
        },
      ),
  );
}

export function whatIsKept({ perks }: MapView): Phrase[] {
  return lines(
    msg('The Café, the Town and your coins'),
    msg('Recipes, wagers won, achievements and records'),
    msg('Ribbons, rosettes and all that they bought'),
    perks.free > 0 &&
      msg('The first {count, plural, one {perk} other {# perks}}, for nothing', { count: perks.free }),
    msg('This shop, to look at on the map'),
  );
}
