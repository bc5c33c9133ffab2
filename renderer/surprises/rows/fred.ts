import { msg } from '../../../shared/text/phrase';
import * as art from '../../art/surprises/indoors';
import { BOOP, SNEEZE, SQUEAK } from '../sounds';
import type { Poke, Reaction, Sight } from '../surprise';

const BAKERS_DOZEN = 13;
const DRUM_ROLL = 150;

export const FRED_POKES = {
  'resting-his-eyes': {
    spots: ['fred', 'hat'],
    when: ({ isFredAsleep }) => isFredAsleep,
    voice: 'fred',
    lines: () => [
      msg('Two dozen glazed! What? I was only resting my eyes.'),
      msg('I was not asleep. I was proving.'),
      msg('I dreamt that I ate an enormous donut. Where is my cushion?'),
    ],
    picture: art.startled,
    sound: () => SNEEZE,
  },
  'head-chef': {
    spots: ['hat'],
    voice: 'fred',
    lines: () => [
      msg('That is Maurice. He does the accounts. Not a word to the cat.'),
      msg('He does not steer me, whatever he tells you.'),
    ],
    picture: art.mouse,
    entrance: 'pop',
    sound: () => SQUEAK,
  },
  'small-talk': {
    spots: ['fred'],
    voice: 'fred',
    lines: () => [
      msg('The donut is over there. I am the one with the moustache.'),
      msg('If it springs back, it is ready. I have not sprung back in years.'),
      msg('No donuts come out of me. People have tried.'),
      msg('This moustache used to be brown. It is mostly flour now. I hope.'),
      msg('Is it lunch? It has the feel of lunch.'),
    ],
    picture: art.boop,
    sound: () => BOOP,
  },
} satisfies Record<string, Poke>;

export const FRED_REACTIONS = {
  'bakers-dozen': {
    after: (event, { owned }) => event.type === 'bought' && owned[event.item] === BAKERS_DOZEN,
    voice: 'fred',
    lines: () => [msg('Thirteen! Now that is what I call a dozen.')],
    picture: art.thirteenth,
    entrance: 'pop',
  },
  'drum-roll': {
    after: ({ type }, { clicksRunning }) => type === 'clicked' && clicksRunning === DRUM_ROLL,
    voice: 'fred',
    lines: () => [msg('Keep it up! I am getting quite out of breath just watching.')],
    picture: art.sweatband,
  },
} satisfies Record<string, Reaction>;

export const FRED_SIGHTS = {
  nightcap: {
    while: ({ isFredAsleep, idleFor }) => isFredAsleep && idleFor >= 150_000,
    picture: art.nightcap,
  },
  'tea-break': { while: ({ minute }) => minute >= 50, picture: art.teaMug },
  candle: { while: ({ daylight }) => daylight === 'night', picture: art.candle },
} satisfies Record<string, Sight>;
