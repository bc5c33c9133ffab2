import { BRANCHES, RANKS, type BranchId } from '../../../shared/branches/content/sites';
import { TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import type { SiteView } from '../../../shared/branches/view';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { describeGrant } from '../../../shared/kitchen/words/grants';
import { ingredientFrom, INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { ingredientUrl } from '../../recipes/pictures';
import { itemUrl } from '../../ui/items';
import { tokenUrl, twistUrl } from '../parts/pictures';
import { asGoal } from '../parts/words';
import type { Particular } from './particular';

export function twistParticular(twist: TwistId): Particular {
  const { name, rule } = TWIST_WORDS[twist];
  return { picture: twistUrl(twist), name, detail: rule };
}

export function ribbonParticular(ribbon: string): Particular {
  return {
    picture: tokenUrl('ribbon'),
    name: msg('The ribbon'),
    detail: msg('Make {donuts} donuts in this shop.', { donuts: asGoal(ribbon) }),
  };
}

function describeFreight(factor: number): Phrase {
  return msg('Machines and ovens cost ×{factor} what they do at home.', { factor });
}

/** What a branch would be like, if it were the next to open. */
export function prospectsAt(site: BranchId, { opening, shop }: SiteView): Particular[] {
  const { machine, machineRule } = BRANCHES[site];
  // Only the Moon is ever further off than next, and it always has the last rank.
  const { ribbon, freight } = opening ?? RANKS.at(-1) ?? RANKS[0];
  const ingredient = shop ? undefined : ingredientFrom(site);
  return [
    opening?.twist
      ? twistParticular(opening.twist)
      : {
          picture: tokenUrl('map'),
          name: msg('Two twists at once'),
          detail: msg('You pick which two of the four.'),
        },
    {
      picture: itemUrl(machine),
      name: ITEMS[machine].name,
      detail: asSentences(msg('A new machine, sold only here.'), describeGrant(machineRule)),
    },
    ...(ingredient
      ? [
          {
            picture: ingredientUrl(ingredient),
            name: INGREDIENTS[ingredient].name,
            detail: msg('A new ingredient for the recipe book.'),
          },
        ]
      : []),
    ribbonParticular(String(ribbon)),
    { picture: tokenUrl('freight'), name: msg('Freight'), detail: describeFreight(freight) },
  ];
}
