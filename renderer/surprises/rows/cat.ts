import type { ItemId } from '../../../shared/kitchen/content/items';
import { ITEM_IDS } from '../../../shared/kitchen/content/items';
import { msg, type Phrase } from '../../../shared/text/phrase';
import * as art from '../../art/surprises/cat';
import { MEOW, PURR, TWINKLE } from '../sounds';
import type { Poke, Reaction, Sight } from '../surprise';

const OPINIONS = [
  msg('I was not asleep. I was supervising.'),
  msg('A donut is a fish with everything wrong with it.'),
  msg('You may continue. I shall say when.'),
  msg('Fred believes that this is his shop. Let him.'),
  msg('All that clicking, and not one tin opened.'),
  msg('I have looked through the hole. It is the same on the other side.'),
  msg('Something on that table wants pushing off.'),
];

/** Once the Kitchen has one. */
const ON_MACHINES: Partial<Record<ItemId, Phrase>> = {
  autoClicker: msg('So many gloves, and none of them strokes anything.'),
  fryer: msg('The fryer hisses. I respect that.'),
  glazer: msg('We do not discuss the day I fell in the glaze.'),
  conveyor: msg('A moving bed, and they waste it on donuts.'),
  robot: msg('The robot has a cold lap. I have reported it.'),
  orchard: msg('I could get down from that tree whenever I liked.'),
  volcano: msg('The volcano is warm. The volcano is mine.'),
  portal: msg('I went through the portal. Then I wanted to come back in. Then out.'),
  planet: msg('A whole planet, and I have not been asked to sit on it.'),
};

export const CAT_POKES = {
  'nine-lives': {
    spots: ['cat'],
    every: 9,
    voice: 'cat',
    lines: () => [msg('That was one for each life. Very well. You may stay.')],
    picture: art.halo,
    sound: () => TWINKLE,
  },
  purring: {
    spots: ['cat'],
    every: 4,
    voice: 'cat',
    lines: () => [msg('That noise is the plumbing.'), msg('This means nothing. A little to the left.')],
    picture: art.purring,
    sound: () => PURR,
  },
  opinions: {
    spots: ['cat'],
    voice: 'cat',
    lines: ({ owned }) => [
      ...ITEM_IDS.flatMap((id) => (owned[id] ? (ON_MACHINES[id] ?? []) : [])).slice(-3),
      ...OPINIONS,
    ],
    picture: art.stare,
    sound: () => MEOW,
  },
} satisfies Record<string, Poke>;

export const CAT_REACTIONS = {
  'cardboard-box': {
    after: (event) => event.type === 'bought' && event.item === 'oven',
    voice: 'cat',
    lines: () => [msg('What a fine box. I see that it came with a free oven.')],
    picture: art.cardboardBox,
    entrance: 'pop',
  },
  sunglasses: {
    after: ({ type }) => type === 'retired',
    voice: 'cat',
    lines: () => [msg('Retired? Amateur. I never started.')],
    picture: art.sunglasses,
    entrance: 'fall',
  },
} satisfies Record<string, Reaction>;

export const CAT_SIGHTS = {
  'cat-dream': { while: ({ idleFor }) => idleFor >= 45_000, picture: art.dream },
} satisfies Record<string, Sight>;
