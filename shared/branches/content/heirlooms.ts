import { DAY, HOUR } from '../../basics/time';
import type { Effect } from '../../kitchen/content/effects';
import type { Grant } from '../../kitchen/content/grants';
import type { ProducerId } from '../../kitchen/content/items';
import { msg, type Phrase } from '../../text/phrase';
import { KINDS } from './kinds';

interface Heirloom {
  name: Phrase;
  line: Phrase;
  boon: Grant;
  curse: Grant;
}

/** So many of the hooks are put up one at a time, as a Kitchen ages. */
export const LATE_HOOKS = { count: 3, every: 16 * HOUR } as const;

const { old, middling, deep, newest } = KINDS;
const kinds = (producers: ProducerId[], factor: number): Effect => ({ kind: 'family', producers, factor });
const everything = (factor: number): Effect => ({ kind: 'everything', factor });

/** Ids are saved. The first twelve each raise one set of machines at another's cost, and the rest build on them. */
// prettier-ignore
const ROWS = {
  cauldron: { name: msg('Iron Cauldron'), boon: kinds(old, 2), curse: kinds(newest, 0.6), line: msg('It blots out the stars when it gets going.') },
  ladle: { name: msg('Dowager’s Ladle'), boon: kinds(old, 2), curse: kinds(middling, 0.4), line: msg('She did not hold with anything that has a motor.') },
  gauntlet: { name: msg('Chain-Mail Mitt'), boon: kinds(old, 2), curse: kinds(deep, 0.4), line: msg('It was thrown down to a volcano, which is still sulking.') },
  chain: { name: msg('Portcullis Chain'), boon: kinds(middling, 2.1), curse: kinds(old, 0.4), line: msg('It drives the belt beautifully. The gate is on the fryers.') },
  armour: { name: msg('Empty Armour'), boon: kinds(middling, 2.1), curse: kinds(deep, 0.4), line: msg('The robots think it is their grandfather.') },
  'family-tree': { name: msg('Family Tree'), boon: kinds(middling, 2.1), curse: kinds(newest, 0.6), line: msg('So many branches that you cannot see the sky.') },
  key: { name: msg('Dungeon Key'), boon: kinds(deep, 2.1), curse: kinds(old, 0.4), line: msg('Everything down there is very keen, and keeps the fryers up.') },
  mirror: { name: msg('Black Mirror'), boon: kinds(deep, 2.1), curse: kinds(middling, 0.4), line: msg('The robots will not stop looking in it.') },
  salamander: { name: msg('Stuffed Salamander'), boon: kinds(deep, 2.1), curse: kinds(newest, 0.6), line: msg('Still warm. I try not to think about it.') },
  orrery: { name: msg('Brass Orrery'), boon: kinds(newest, 1.8), curse: kinds(old, 0.4), line: msg('It takes all the oil in the house.') },
  astrolabe: { name: msg('Bent Astrolabe'), boon: kinds(newest, 1.8), curse: kinds(middling, 0.4), line: msg('The planets have moved to where it says they are.') },
  tapestry: { name: msg('Starry Tapestry'), boon: kinds(newest, 1.8), curse: kinds(deep, 0.4), line: msg('We hung it over the portal. Things keep walking into it.') },
  crown: { name: msg('Heavy Crown'), boon: { kind: 'busiest', factor: 1.6 }, curse: everything(0.8), line: msg('One machine wears it, and the rest have to stand.') },
  'round-table': { name: msg('Round Table'), boon: { kind: 'levelling', percent: 60 }, curse: everything(0.8), line: msg('It has a hole in the middle. I felt at home at once.') },
  ghost: { name: msg('Family Ghost'), boon: { kind: 'presses', perMinute: 30 }, curse: everything(0.85), line: msg('Knocks once for yes, and thirty times a minute for no reason.') },
  signet: { name: msg('Signet Ring'), boon: { kind: 'hand', factor: 2.5 }, curse: everything(0.8), line: msg('Every donut that you press is now legally binding.') },
  bells: { name: msg('Jester’s Bells'), boon: { kind: 'handShare', percent: 15 }, curse: kinds(newest, 0.75), line: msg('The grander machines do not see the joke.') },
  bed: { name: msg('Four-Poster Bed'), boon: { kind: 'while', spell: { is: 'leftAlone', for: HOUR }, effect: everything(1.25) }, curse: { kind: 'hand', factor: 0.1 }, line: msg('A queen slept here. I have written to ask for her secret.') },
  spoon: { name: msg('Christening Spoon'), boon: { kind: 'while', spell: { is: 'young', for: DAY }, effect: everything(1.7) }, curse: everything(0.75), line: msg('A marvellous start in life, and then nothing but trouble.') },
  cask: { name: msg('Cobwebbed Cask'), boon: { kind: 'growing', with: 'kitchenAge', every: DAY, mostTimes: 6, effect: everything(1.2) }, curse: everything(0.75), line: msg('Undrinkable until Thursday.') },
  bellows: { name: msg('Great Bellows'), boon: { kind: 'ovenRoom', multipliers: 2 }, curse: kinds([...old, ...middling], 0.3), line: msg('They blow the oven out like a cheek, and the small things over.') },
  chest: { name: msg('Miser’s Chest'), boon: { kind: 'while', spell: { is: 'goldenWaiting' }, effect: everything(1.1) }, curse: { kind: 'goldenSize', factor: 0.2 }, line: msg('He never ate one in his life. He just liked to know they were there.') },
  falcon: { name: msg('Gilded Falcon'), boon: { kind: 'goldenSize', factor: 3 }, curse: everything(0.8), line: msg('It brings back enormous golden ones, and eats the rest.') },
  roll: { name: msg('Muster Roll'), boon: { kind: 'restOfEach', count: 150, factor: 1.6 }, curse: { kind: 'firstOfEach', count: 150, factor: 0.6 }, line: msg('The first hundred and fifty are all officers.') },
} satisfies Record<string, Heirloom>;

export type HeirloomId = keyof typeof ROWS;
export const HEIRLOOMS: Record<HeirloomId, Heirloom> = ROWS;
export const HEIRLOOM_IDS = Object.keys(ROWS) as HeirloomId[];
