import { BRANCH_IDS, BRANCHES } from '../../../shared/branches/content/sites';
import { HELPS } from '../../../shared/branches/content/helps';
import { FILLING_IDS, FILLINGS, treatIn } from '../../../shared/kitchen/content/golden';
import { ITEMS, type ItemId } from '../../../shared/kitchen/content/items';
import { PERKS } from '../../../shared/kitchen/content/perks';
import { HALVES, SPLIT_IDS, SPLITS } from '../../../shared/kitchen/content/split-donuts';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { describeGrant } from '../../../shared/kitchen/words/grants';
import { describeTreat } from '../../../shared/kitchen/words/prizes';
import { INGREDIENTS, PARTS } from '../../../shared/recipes/content/ingredients';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { SET_BONUSES } from '../../../shared/recipes/content/window-effects';
import { describeRecipe } from '../../../shared/recipes/words/window';
import { describeBenefit } from '../../../shared/game/words/benefits';
import { asList, asSentences, msg } from '../../../shared/text/phrase';
import { WAGERS } from '../../../shared/wagers/content/wagers';
import { describeGoal, describeTerms } from '../../../shared/wagers/words/terms';
import { drawGoldenDonut, drawItem, drawUpgrade } from '../../art/kitchen/icons';
import { drawPerk } from '../../art/kitchen/office';
import { drawSplitDonut } from '../../art/kitchen/split-donuts';
import { drawDonut } from '../../art/recipes/donuts';
import { drawIngredient } from '../../art/recipes/ingredients';
import { drawProp } from '../../art/wagers/props';
import { whatItDoes } from '../../kitchen/shop/offer-words';
import type { Chapter, Entry, Met } from '../entry';
import { drawn, screen } from '../parts';

export function kitchenChapters({ kitchen, recipes, wagers, branches }: Met): Chapter[] {
  const book = screen('kitchen', { screen: 'recipeBook' });
  const knowsStair = branches?.played.includes('stair') ?? false;
  return [
    {
      title: msg('Machines'),
      leadsTo: { place: 'kitchen' },
      entries: kitchen.items.map((id) => itemEntry(id, knowsStair)),
    },
    {
      title: msg('Upgrades'),
      entries: UPGRADES.filter(({ id }) => kitchen.upgrades.includes(id)).map(
        ({ name, picture, effects, line }) => ({
          name,
          picture: drawn(drawUpgrade, picture),
          lines: [describeEffects(effects)],
          aside: line,
        }),
      ),
    },
    {
      title: msg('Golden donuts'),
      entries: [
        ...(kitchen.knowsFillings ? FILLING_ENTRIES : []),
        ...(kitchen.knowsHalves ? SPLIT_ENTRIES : []),
      ],
    },
    {
      title: msg('Perks'),
      entries: kitchen.perks.map((id) => ({
        name: PERKS[id].name,
        picture: drawn(drawPerk, id),
        lines: [describeEffects(PERKS[id].effects)],
        aside: PERKS[id].line,
      })),
    },
    {
      title: msg('Ingredients'),
      leadsTo: book,
      entries: (recipes?.ingredients ?? []).map((id) => ({
        name: INGREDIENTS[id].name,
        picture: drawn(drawIngredient, id),
        lines: [
          INGREDIENTS[id].description,
          msg('As a set in the shop window: {effect}', { effect: describeBenefit(SET_BONUSES[id]) }),
        ],
      })),
    },
    {
      title: msg('Recipes'),
      leadsTo: book,
      entries: (recipes?.found ?? []).map((id) => {
        const { name, donut } = RECIPES[id];
        const parts = PARTS.map((part) => INGREDIENTS[donut[part]].name);
        return {
          name,
          picture: drawn(drawDonut, donut, 64),
          lines: [
            asList(parts, 'commas'),
            msg('In the shop window: {effect}', { effect: describeRecipe(id) }),
          ],
        };
      }),
    },
    {
      title: msg('Wagers'),
      leadsTo: screen('kitchen', { screen: 'wagers' }),
      entries: (wagers ?? []).map((id) => {
        const wager = WAGERS[id];
        return {
          name: wager.name,
          picture: drawn(drawProp, id),
          lines: [
            asSentences(describeGoal(wager), describeTerms(wager)),
            msg('Prize: {effect}', { effect: describeGrant(wager.prize) }),
          ],
          aside: wager.bet,
        };
      }),
    },
  ];
}

function itemEntry(id: ItemId, knowsStair: boolean): Entry {
  const branch = BRANCH_IDS.map((site) => BRANCHES[site]).find(({ machine }) => machine === id);
  return {
    name: ITEMS[id].name,
    picture: drawn(drawItem, id),
    lines: [
      whatItDoes(id).sentence,
      branch && describeGrant(branch.machineRule),
      knowsStair &&
        id !== 'multiplier' &&
        id !== 'oven' &&
        msg('On the stair: {rule}', { rule: HELPS[id].rule }),
    ],
    aside: ITEMS[id].line,
  };
}

const FILLING_ENTRIES = FILLING_IDS.map((id): Entry => ({
  name: FILLINGS[id].name,
  picture: drawn(drawGoldenDonut),
  lines: [describeTreat(treatIn(id))],
  aside: FILLINGS[id].line,
}));

const SPLIT_ENTRIES = SPLIT_IDS.map((id): Entry => ({
  name: SPLITS[id].name,
  picture: drawn(drawSplitDonut, id),
  lines: SPLITS[id].halves.map((half) =>
    msg('{half}: {treat}', { half: HALVES[half].name, treat: describeTreat(HALVES[half].treat) }),
  ),
  aside: SPLITS[id].line,
}));
