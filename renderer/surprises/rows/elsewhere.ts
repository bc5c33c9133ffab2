import { msg } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { ICONS } from '../../art/icons';
import * as art from '../../art/surprises/elsewhere';
import { BOOP, DING, jarChime, MUNCH, SQUEAK, TICK_TOCK, TWINKLE, WHOOF } from '../sounds';
import type { Poke } from '../surprise';
import { fredUrl } from '../../ui/fred';

const fredsFace = () => fredUrl('surprised');

export const CAFE_POKES = {
  snail: {
    spots: ['bell'],
    every: 3,
    voice: 'snail',
    lines: () => [msg('All right, all right! I set off when it rang on Tuesday.')],
    picture: art.snail,
    entrance: 'pop',
    sound: () => BOOP,
  },
  doorbell: {
    spots: ['bell'],
    voice: 'cafeFred',
    lines: () => [
      msg('Good morning, what can I… Oh. It’s you.'),
      msg('Good morning, what can… I shall fall for that every time.'),
    ],
    picture: art.ringing,
    entrance: 'pop',
    sound: () => DING,
  },
  raccoon: {
    spots: ['bin'],
    voice: 'cafeFred',
    lines: () => [msg('Our most loyal customer. He has a standing order for your mistakes.')],
    picture: art.raccoon,
    entrance: 'rise',
    sound: () => MUNCH,
  },
  'singing-jars': {
    spots: ['jars'],
    picture: (_, turn) => art.jarNote(turn),
    entrance: 'rise',
    sound: jarChime,
  },
  moth: {
    spots: ['lamp'],
    voice: 'cafeFred',
    lines: () => [msg('She only ever wants a light lunch.')],
    picture: art.moth,
    entrance: 'pop',
    sound: () => SQUEAK,
  },
} satisfies Record<string, Poke>;

export const TOWN_POKES = {
  airmail: {
    spots: ['balloon'],
    icon: fredsFace,
    lines: () => [msg('They are dropping ballast again. I wondered why they ordered so many.')],
    picture: art.airmail,
    entrance: 'fall',
    sound: () => TWINKLE,
  },
  'lake-monster': {
    spots: ['boat'],
    icon: fredsFace,
    lines: () => [msg('There is no monster in the lake. She asked me to say so.')],
    picture: art.lakeMonster,
    entrance: 'rise',
    sound: () => WHOOF,
  },
} satisfies Record<string, Poke>;

const HEADS = msg('Heads! It is Fred’s, and it is asleep.');
const TAILS = msg('Tails! It is the cat’s.');

export const AWNING_POKES = {
  'on-edge': {
    spots: ['coin'],
    every: 7,
    icon: () => imageUrl(art.drawCoinOnEdge()),
    lines: () => [msg('It has landed on its edge. Nobody breathe.')],
    sound: () => TWINKLE,
  },
  'coin-toss': {
    spots: ['coin'],
    icon: () => ICONS.coin,
    lines: () => [HEADS, TAILS, TAILS, HEADS, TAILS, HEADS, HEADS],
    sound: () => DING,
  },
  'by-law': {
    spots: ['level'],
    icon: () => imageUrl(art.drawByLaw()),
    lines: () => [
      msg('By-law 1: The hole is part of the donut, and may not be sold separately.'),
      msg('By-law 7: Sheep have right of way, and know it.'),
      msg('By-law 12: No bears. It has never needed enforcing.'),
      msg('By-law 13: See by-law 12, and add one for luck.'),
      msg('By-law 40: Whoever takes the last donut must look sorry.'),
    ],
    sound: () => TICK_TOCK,
  },
} satisfies Record<string, Poke>;
