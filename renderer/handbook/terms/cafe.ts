import { CHAIN } from '../../../shared/cafe/content/ordinary-day';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { msg, msgFor } from '../../../shared/text/phrase';
import { KITCHEN_SPEED, STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import { drawDish, drawFurniture, drawOutfit, drawTray } from '../../art/cafe/pictures';
import { gift, link, stormCloud } from '../../art/cafe/tokens';
import { shrunk } from '../../art/forms';
import { ICONS } from '../../art/icons';
import { icon } from '../../art/kitchen/icon';
import { PAINT } from '../../art/palette';
import { drawCakeStand } from '../../art/recipes/cake-stand';
import { drawHeart, drawToken, TENTHS } from '../../art/regulars/tokens';
import { drawCardToken } from '../../art/weeks/cards';
import { drawImprovement } from '../../art/weeks/improvements';
import { drawFoldedPaper, drawManagerFace, drawReputation } from '../../art/weeks/press';
import { drawShopfront } from '../../art/weeks/shopfront';
import type { Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function cafeTerms({ recipes, regulars, weeks }: Met): Entry[] {
  return [...FIRST, ...(recipes ? SPECIALS : []), ...(regulars ? REGULARS : []), ...(weeks ? WEEKS : [])];
}

const token = (shapes: string) => drawn(icon, shrunk(shapes, 0, 0, 1.2));
const [BOARD, PEOPLE] = [screen('cafe', { screen: 'special' }), screen('cafe', { screen: 'regulars' })];
const PLANNER = screen('cafe', { screen: 'weeks' });

// prettier-ignore
const FIRST = [
  term(msg('Coins'), () => ICONS.coin, msg('What the Café pays. They buy buildings and workers in the Town, and things for the Café.')),
  term(msgFor('in the Café', 'Shift'), drawn(drawOutfit, 'apron'), msg('One day’s work in the Café, from 8 am to 3 pm by its clock. It is paid at the end, and a bigger oven in the Kitchen raises the pay.'), { place: 'cafe' }),
  term(msg('Stars'), () => ICONS.star, msg('A shift earns up to three, by its score. One opens the next day, and makes the shift a round in the Town.')),
  term(msg('Patience'), drawn(drawFurniture, 'monstera'), msg('How long a customer will wait, shown by the bar under their order.')),
  term(msg('Walk-out'), token(stormCloud), msg('A customer who runs out of patience and leaves. It ends your chain.')),
  term(msgFor('money left by a customer', 'Tips'), drawn(drawTray, 2), msg('Extra coins from a delighted customer: one whose whole order came while its bubble still wore a star. Chains and some furniture add more.')),
  term(msg('Chain'), token(link(PAINT.butter[1])), msg('Each dish served under its star adds a link, and the same dish twice running adds {links}. Every {every} links earn a tip. A walk-out or the bin ends it.', { links: CHAIN.linksForRepeat, every: CHAIN.tipEvery })),
  term(msg('Gift'), token(gift), msg('A present of coins, from a delighted customer, a new level in the Town or a friend’s postcard.')),
  term(msg('The manager'), drawn(drawManagerFace), msg('Marzipan, who is hired with donuts. She works a shift every half hour, with the game open or closed, and each pays coins and is a round in the Town.'), { place: 'cafe' }),
  term(msg('Relaxed mode'), drawn(drawDish, 'tea'), msg('A shift runs slower and nobody walks out, for the same score and pay. It is in the Café’s Options.'), { place: 'cafe' }),
];

// prettier-ignore
const SPECIALS = [
  term(msg('The special'), drawn(drawCakeStand, RECIPES['old-faithful'].donut), msg('The recipe that the Café is serving. Customers whom it suits tip for it, on the manager’s shifts too.'), BOARD),
  term(msg('Tastes'), drawn(drawToken, 'tastes'), msg('Each customer likes two ingredients and dislikes one, which you learn by serving specials. A donut suits them if it has one that they like, and not the one that they dislike.'), BOARD),
];

// prettier-ignore
const REGULARS = [
  term(msg('Friendship'), drawn(drawHeart, TENTHS), msg('It grows with each order that you serve a regular, and with each of the manager’s shifts. It never falls.'), PEOPLE),
  term(msgFor('of a regular’s story', 'Chapter'), drawn(drawToken, 'story'), msg('A part of a regular’s story. It needs enough friendship, and most need a request met too.'), PEOPLE),
  term(msgFor('made by a regular', 'Request'), drawn(drawToken, 'request'), msg('What a regular asks for before their next chapter. Once met, it stays met.'), PEOPLE),
  term(msgFor('done by a regular', 'Favour'), drawn(drawToken, 'favour'), msg('A rule that a regular changes for you while they are happy in their home. Once their story is told, they do it wherever they live.'), PEOPLE),
  term(msg('Keepsake'), drawn(drawToken, 'settled'), msg('Something that a regular leaves in the Café, late in their story.'), PEOPLE),
];

// prettier-ignore
const WEEKS = [
  term(msg('Week'), drawn(drawFoldedPaper), msg('Five shifts, Monday to Friday, each worked by you or the manager. Its stars count once you have read the paper’s review.'), PLANNER),
  term(msgFor('of a week in the Café', 'Twist'), drawn(drawCardToken, 'roller-skates'), msg('A boon with a catch. You take one each day of a week, and it stays until Friday.'), PLANNER),
  term(msgFor('of a day in the Café', 'Event'), drawn(drawCardToken, 'rain'), msg('What happens on one day of a week. All five are shown beforehand.'), PLANNER),
  term(msg('Tier'), drawn(drawShopfront, 1, true), msg('How hard a week is. Each keeps the rules of those below it and adds one, and {stars} stars in a week open the next.', { stars: STARS_TO_OPEN_TIER }), PLANNER),
  term(msg('Reputation'), drawn(drawReputation), msg('The stars of your best week at each tier, added up. Each point makes the Kitchen {percent}% faster, up to {most}%.', { percent: KITCHEN_SPEED.percentEach, most: KITCHEN_SPEED.mostPercent }), PLANNER),
  term(msg('Improvement'), drawn(drawImprovement, 'fourthCard'), msg('A floor plan or a new choice for your weeks. Reputation puts it on sale, and coins buy it.'), PLANNER),
];
