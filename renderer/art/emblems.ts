import { MACHINE_IDS } from '../../shared/kitchen/content/items';
import { BRANCHES_EMBLEMS } from './branches/emblems';
import { DISH_ART } from './cafe/dishes';
import { gift, heart, star, tray } from './cafe/tokens';
import { COMMISSIONS_EMBLEMS } from './commissions/tokens';
import { CROSSING_EMBLEMS } from './crossing-emblems';
import { DISTRICTS_EMBLEMS } from './districts/emblems';
import { donut } from './donut';
import { FINE, shrunk } from './forms';
import { KEEPSAKE_ART } from './kitchen/keepsakes';
import { clockFace, flame, hand, sun } from './kitchen/trinkets';
import { producer } from './kitchen/upgrades';
import { PAINT } from './palette';
import { BOOK_EMBLEMS } from './recipes/emblems';
import { REGULARS_EMBLEMS } from './regulars/emblems';
import { path } from './shapes';
import { WAGERS_EMBLEMS } from './wagers/emblems';

const { apricot, blueberry, butter, mint } = PAINT;

const fromIcon = (shapes: string) => shrunk(shapes, 0, 0, 0.52);
const fromToken = (shapes: string) => shrunk(shapes, 0, 0, 0.75);
const goldenDonut = fromIcon(donut({ icing: butter, topping: 'sugar' }));
const KEYHOLE = path('M-3 0a5.5 5.5 0 1 1 6 0l3 10h-12z', PAINT.chocolate[2], FINE);

/** What goes on a medal, by what its achievement counts. Any other wears the emblem of its place. */
export const EMBLEMS: Partial<Record<string, string>> = {
  ...Object.fromEntries(MACHINE_IDS.map((id) => [id, fromIcon(producer(id))])),
  autoClicker: fromIcon(producer('autoClicker')),
  multiplier: fromIcon(shrunk(donut({ icing: mint }), 7, -7, 0.7) + shrunk(donut(), -6, 6, 0.75)),
  bestOvenLevel: fromIcon(flame()),
  clicks: fromIcon(hand(apricot)),
  handmadeDonuts: fromIcon(hand(butter)),
  goldenCaught: goldenDonut,
  goldenWaiting: goldenDonut,
  boosts: fromIcon(sun()),
  days: fromIcon(clockFace(blueberry)),
  upgrades: fromIcon(KEEPSAKE_ART.toolbox),
  retirements: fromIcon(KEEPSAKE_ART.deckchair),
  sprinkles: fromIcon(KEEPSAKE_ART.memoirs),
  perks: fromIcon(KEEPSAKE_ART.slippers),
  secret: KEYHOLE,
  ...WAGERS_EMBLEMS,
  ...BOOK_EMBLEMS,
  ...BRANCHES_EMBLEMS,

  ...REGULARS_EMBLEMS,
  ...DISTRICTS_EMBLEMS,
  ...COMMISSIONS_EMBLEMS,
  ...CROSSING_EMBLEMS,
  bestStreak: fromToken(heart),
  likedSpecials: fromToken(heart),
  lovedSpecials: fromToken(heart),
  tastes: fromIcon(KEEPSAKE_ART['shopping-list']),
  flawlessShifts: fromToken(heart),
  threeStarDays: fromToken(star),
  gifts: fromToken(gift),
  dishes: shrunk(DISH_ART.cupcake, 0, 10, 0.42),
  menu: fromIcon(KEEPSAKE_ART['shopping-list']),
  trays: fromIcon(tray(22)),
  fullTrays: fromIcon(tray(22)),
  latestDay: fromIcon(sun()),
  manager: fromIcon(KEEPSAKE_ART['spare-keys']),
  managerShifts: fromIcon(KEEPSAKE_ART['gold-watch']),
  furniture: fromIcon(KEEPSAKE_ART['oven-shelf']),
  outfits: fromIcon(KEEPSAKE_ART.slippers),

  level: fromToken(star),
  giftBonus: fromToken(gift),
  friends: fromIcon(KEEPSAKE_ART.postcard),
  garageRange: fromIcon(KEEPSAKE_ART.telescope),
  bestSkill: fromIcon(KEEPSAKE_ART.memoirs),
  workers: fromIcon(KEEPSAKE_ART.toolbox),
  largestCrew: fromIcon(KEEPSAKE_ART.toolbox),
  manned: fromIcon(KEEPSAKE_ART['spare-keys']),
  rounds: fromIcon(clockFace(butter)),
};
