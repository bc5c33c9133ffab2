import { GOLDEN } from '../../../shared/kitchen/content/golden';
import { SPRINKLES } from '../../../shared/kitchen/content/perks';
import { MOST_OPEN_RIDDLES } from '../../../shared/recipes/content/batches';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { msg, msgFor } from '../../../shared/text/phrase';
import { ICONS } from '../../art/icons';
import { drawGoldenDonut, drawItem, drawUpgrade } from '../../art/kitchen/icons';
import { drawChart, drawPerk, drawSprinkles } from '../../art/kitchen/office';
import { drawSplitDonut } from '../../art/kitchen/split-donuts';
import { drawBookIcon } from '../../art/recipes/book';
import { drawCakeStand } from '../../art/recipes/cake-stand';
import { bareRing, drawDonut, drawUnknownDonut } from '../../art/recipes/donuts';
import { drawIngredient } from '../../art/recipes/ingredients';
import { drawProp, drawWagerMedal } from '../../art/wagers/props';
import { drawShedDoor } from '../../art/wagers/shed-door';
import type { Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function kitchenTerms({ kitchen, recipes, wagers }: Met): Entry[] {
  return [
    ...FIRST,
    ...(kitchen.upgrades.length > 0 ? UPGRADES : []),
    ...(kitchen.knowsHalves ? HALVES : []),
    ...(kitchen.knowsRetiring ? RETIRING : []),
    ...(recipes ? RECIPE_BOOK : []),
    ...(wagers ? WAGERS : []),
  ];
}

const [BOOK, WINDOW] = [
  screen('kitchen', { screen: 'recipeBook' }),
  screen('kitchen', { screen: 'shopWindow' }),
];
const SHED = screen('kitchen', { screen: 'wagers' });
const { donut: FIRST_RECIPE } = RECIPES['old-faithful'];

// prettier-ignore
const FIRST = [
  term(msg('Donuts'), () => ICONS.donut, msg('What the Kitchen makes and spends. Each click makes some, whether it is yours or a machine’s.')),
  term(msgFor('in the handbook', 'Machine'), drawn(drawItem, 'autoClicker'), msg('Anything that clicks the donut for you. Each one costs more than the last of its kind.')),
  term(msg('Best buy'), drawn(drawChart), msg('The purchase that earns back its price soonest, counting the wait until you can afford it. That time is its payback.')),
  term(msg('Golden donut'), drawn(drawGoldenDonut), msg('One comes every few minutes, with a treat inside. Up to {count} wait to be caught, and none goes stale. A treat that lasts a while is a boost.', { count: GOLDEN.plate })),
  term(msg('Time away'), drawn(drawPerk, 'slippers'), msg('It counts in full. The machines bake just as much while the game is closed, and nothing spoils.')),
  term(msg('Career and Classic'), () => ICONS.kitchen, msg('Career is the whole game. Classic is only the donut, Multipliers and Auto Clickers. Each has its own progress, and Settings switches between them.')),
];

// prettier-ignore
const UPGRADES = [
  term(msgFor('in the handbook', 'Upgrade'), drawn(drawUpgrade, { kind: 'hand', tier: 1 }), msg('Bought once, and kept for as long as this Kitchen lasts. Each goes on sale when you own enough of something.')),
  term(msgFor('a choice of two upgrades', 'Fork'), drawn(drawUpgrade, { kind: 'fork', sign: 'horseshoe' }), msg('A choice of two upgrades, of which a Kitchen may have only one. Buy all leaves it to you.')),
];

// prettier-ignore
const HALVES = [
  term(msg('Half-and-half donut'), drawn(drawSplitDonut, 'jam-or-custard'), msg('A golden donut with two treats, of which you take one. It waits until you choose.')),
];

// prettier-ignore
const RETIRING = [
  term(msg('Retiring'), drawn(drawPerk, 'deckchair'), msg('Fred gives up this Kitchen’s donuts, machines and upgrades for sprinkles, and starts again. The Café, the Town and your coins stay. He never has to.')),
  term(msgFor('earned by retiring', 'Sprinkles'), drawn(drawSprinkles), msg('Earned by retiring, for all the donuts that this shop has ever made. Each adds {percent}% to everything, even after it is spent on a perk.', { percent: SPRINKLES.bonusPercent })),
  term(msgFor('in the handbook', 'Perk'), drawn(drawPerk, 'gold-watch'), msg('Bought with sprinkles, and kept when Fred retires.')),
  term(msg('Auto-buyer'), drawn(drawPerk, 'shopping-list'), msg('Comes with a perk. While it is on, Fred does the shopping, with the game open or closed. He can be told what to save for.')),
];

// prettier-ignore
const RECIPE_BOOK = [
  term(msg('Ready'), () => ICONS.bell, msg('The list behind the bell, of all that is waiting for you. Nothing on it expires.')),
  term(msg('Recipe book'), drawn(drawBookIcon), msg('Fred’s recipes, each a dough, a glaze and a topping. One that you have found can go in the shop window, be the Café’s special, or be worn by the big donut.'), BOOK),
  term(msg('Riddle'), drawn(drawUnknownDonut, 64), msg('All that Fred remembers of a recipe. Up to {count} are open at once, and each can be solved with what is in the larder.', { count: MOST_OPEN_RIDDLES }), BOOK),
  term(msg('Test batch'), drawn(bareRing, 'raised', 64), msg('A guess at a recipe, baked on a tray. Fred tastes it against every open riddle, and says which parts are right.'), BOOK),
  term(msg('Larder'), drawn(drawIngredient, 'vanilla'), msg('The ingredients that you have. They are never used up.'), BOOK),
  term(msg('Shop window'), drawn(drawCakeStand, FIRST_RECIPE), msg('Each recipe on a stand has its effect while it is on show. An empty stand can be filled at any time. The window can be rearranged once a day, and whenever Fred retires.'), WINDOW),
  term(msgFor('in the shop window', 'Set'), drawn(drawDonut, FIRST_RECIPE, 64), msg('Two or more recipes in the shop window that share an ingredient. It gives that ingredient’s bonus, once for each recipe after the first.'), WINDOW),
];

// prettier-ignore
const WAGERS = [
  term(msgFor('in the handbook', 'Wager'), drawn(drawShedDoor, 'idle'), msg('A little Kitchen in Fred’s shed, with a catch and a goal. Any win, however slow, brings a prize that changes the real Kitchen for good.'), SHED),
  term(msg('The list'), drawn(drawProp, 'small-oven'), msg('How you shop in a wager. Each line is bought in its turn, as soon as the till allows, whether you are there or not.'), SHED),
  term(msgFor('of a wager', 'Par'), drawn(drawWagerMedal, 'small-oven'), msg('The time to beat in a wager, on the shed’s clock. It wins a medal, and you can try again as often as you like.'), SHED),
];
