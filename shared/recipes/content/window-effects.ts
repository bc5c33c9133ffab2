import { DAY, HOUR } from '../../basics/time';
import type { Effects } from '../../game/content/benefit';
import type { Effect } from '../../kitchen/content/effects';
import type { Clock, Grant, Spell, Tally } from '../../kitchen/content/grants';
import type { ProducerId } from '../../kitchen/content/items';
import type { IngredientId } from './ingredients';
import type { RecipeId } from './recipes';

/** What a recipe looks for around it. Its effects count once for each that it sees. */
export type Look = 'strangers' | 'end' | 'middle' | 'sharedParts' | 'glazes' | 'sets' | 'pages';

export interface WindowEffects extends Effects {
  looksFor?: Look;
  /** It also does whatever the recipe on its left does. */
  mimics?: true;
}

/** A recipe that looks for `pages` counts once for every so many found. */
export const RECIPES_TO_A_PAGE = 4;

const by = (percent: number) => (100 + percent) / 100;
const everything = (percent: number): Effect => ({ kind: 'everything', factor: by(percent) });
const hand = (percent: number): Effect => ({ kind: 'hand', factor: by(percent) });
const goldenRate = (percent: number): Effect => ({ kind: 'goldenRate', factor: by(percent) });
const goldenSize = (percent: number): Effect => ({ kind: 'goldenSize', factor: by(percent) });
const busiest = (percent: number): Effect => ({ kind: 'busiest', factor: by(percent) });
const scarce = (percent: number): Effect => ({ kind: 'firstOfEach', count: 40, factor: by(percent) });
const plentiful = (percent: number): Effect => ({ kind: 'restOfEach', count: 200, factor: by(percent) });
const family = (percent: number, ...producers: ProducerId[]): Effect => ({
  kind: 'family',
  producers,
  factor: by(percent),
});
const during = (spell: Spell, effect: Effect): Grant => ({ kind: 'while', spell, effect });
const leftAlone = (hours: number, effect: Effect) => during({ is: 'leftAlone', for: hours * HOUR }, effect);
const growing = (gauge: Clock | Tally, every: number, mostTimes: number, effect: Effect): Grant => ({
  kind: 'growing',
  with: gauge,
  every,
  mostTimes,
  effect,
});

/** What each recipe does while it is on show. */
// prettier-ignore
export const WINDOW_EFFECTS: Record<RecipeId, WindowEffects> = {
  'old-faithful': { kitchen: [family(35, 'fryer', 'glazer', 'conveyor')] },
  'night-shift': { kitchen: [leftAlone(1, everything(14))] },
  'first-snow': { kitchen: [scarce(22)] },
  'early-bird': { kitchen: [during({ is: 'young', for: 2 * DAY }, everything(12))] },
  carousel: { kitchen: [goldenRate(20)] },
  'sunday-best': { cafe: [{ kind: 'tips', percent: 50 }] },
  'mud-pie': { kitchen: [hand(20)] },
  castaway: { looksFor: 'strangers', kitchen: [everything(10)] },
  'nest-egg': { kitchen: [growing('inForce', DAY, 6, everything(2))] },
  'lie-in': { kitchen: [hand(-25), growing('leftAlone', HOUR, 8, everything(3))] },
  'helter-skelter': { recipes: [{ kind: 'batchSpeed', percent: 50 }] },
  sweetheart: { regulars: [{ kind: 'friendship', percent: 50 }] },
  'busy-bee': { kitchen: [family(180, 'autoClicker')] },
  'long-winter': { kitchen: [growing('kitchenAge', 2 * DAY, 10, everything(1))] },
  sundown: { kitchen: [during({ is: 'boosted' }, everything(15))] },
  'harvest-home': { kitchen: [family(30, 'robot', 'orchard')] },
  'window-box': { looksFor: 'glazes', kitchen: [everything(3)] },
  'still-life': { kitchen: [during({ is: 'goldenWaiting' }, everything(13))] },
  'wedding-ring': { looksFor: 'sharedParts', kitchen: [everything(4)] },
  meadow: { town: [{ kind: 'training', percent: 60 }] },
  'after-dinner': { cafe: [{ kind: 'managerPay', percent: 40 }] },
  'village-green': { kitchen: [growing('townLevel', 4, 10, everything(1))] },
  'cold-snap': { kitchen: [everything(14), family(-40, 'fryer', 'volcano')] },
  'blue-lamp': { kitchen: [during({ is: 'noGoldenWaiting' }, everything(15))] },
  fireworks: { kitchen: [family(50, 'volcano')] },
  'forget-me-not': { kitchen: [growing('retirements', 1, 10, everything(1))] },
  lifebelt: { kitchen: [plentiful(55)] },
  'rock-pool': { looksFor: 'pages', kitchen: [everything(1)] },
  'ships-wheel': { looksFor: 'middle', kitchen: [busiest(17)] },
  'red-sky': { kitchen: [leftAlone(5, everything(30))] },
  'rainbows-end': { looksFor: 'end', kitchen: [goldenSize(25)] },
  daydream: { kitchen: [{ kind: 'presses', perMinute: 12 }] },
  'string-of-pearls': { kitchen: [growing('goldenCaught', 50, 11, everything(1))] },
  caterpillar: { kitchen: [{ kind: 'filling', filling: 'quick-fingers', factor: 2 }, family(50, 'conveyor')] },
  'blossom-express': { kitchen: [family(60, 'portal')] },
  'kings-ransom': { kitchen: [{ kind: 'ovenRoom', multipliers: 1 }, goldenSize(-50)], cafe: [{ kind: 'managerPay', percent: -25 }] },
  jester: { mimics: true, kitchen: [everything(-6)] },
  'winter-palace': { kitchen: [{ kind: 'ovenRoom', multipliers: 1 }, scarce(-45)] },
  'milky-way': { kitchen: [family(24, 'planet')] },
  'closing-time': { looksFor: 'sets', kitchen: [everything(2)] },
};

/** What two recipes on show with this ingredient give. A third gives it twice over, and so on. */
export const SET_BONUSES: Record<IngredientId, Effects> = {
  raised: { kitchen: [everything(2)] },
  cocoa: { kitchen: [leftAlone(1, everything(3))] },
  cruller: { kitchen: [hand(6)] },
  mochi: { kitchen: [{ kind: 'presses', perMinute: 4 }] },
  gingerbread: { kitchen: [busiest(6)] },
  cloud: { kitchen: [leftAlone(5, everything(12))] },

  vanilla: { kitchen: [family(20, 'fryer', 'glazer')] },
  strawberry: { regulars: [{ kind: 'friendship', percent: 15 }] },
  lemon: { recipes: [{ kind: 'batchSpeed', percent: 15 }] },
  honey: { kitchen: [goldenSize(10)] },
  mint: { kitchen: [family(20, 'robot', 'orchard')] },
  blueberry: { kitchen: [family(12, 'volcano', 'portal')] },

  sprinkles: { kitchen: [goldenRate(6)] },
  nuts: { kitchen: [scarce(6)] },
  coconut: { cafe: [{ kind: 'managerPay', percent: 10 }] },
  petals: { town: [{ kind: 'training', percent: 20 }] },
  salt: { kitchen: [plentiful(20)] },
  stardust: { kitchen: [family(12, 'planet')] },
};
