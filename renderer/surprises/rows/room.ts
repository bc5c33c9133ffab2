import { msg } from '../../../shared/text/phrase';
import * as art from '../../art/surprises/indoors';
import type { SpotId } from '../nooks';
import { BOOP, CUCKOO, MUNCH, QUARTET, SNEEZE, TICK_TOCK, WHOOF } from '../sounds';
import type { Poke, Sight } from '../surprise';

const BAND: SpotId[] = ['cat', 'clock', 'oven', 'window'];

export const ROOM_POKES = {
  'kitchen-band': {
    spots: BAND,
    when: ({ pokes }) => BAND.every((player) => pokes.slice(-BAND.length).includes(player)),
    voice: 'fred',
    lines: () => [msg('They only know the one tune, and the cat thinks she wrote it.')],
    picture: art.quartet,
    entrance: 'rise',
    sound: () => QUARTET,
  },
  cuckoo: {
    spots: ['clock'],
    every: 3,
    voice: 'fred',
    lines: ({ owned }) => [
      owned.portal
        ? msg('The portal took the clock, but the cuckoo still comes in to work.')
        : msg('He gets up even earlier than I do. We are not on speaking terms.'),
    ],
    picture: art.cuckoo,
    entrance: 'pop',
    sound: () => CUCKOO,
  },
  'right-time': {
    spots: ['clock'],
    voice: 'fred',
    lines: ({ owned }) => [
      owned.portal
        ? msg('There was a clock there once. Here, use my watch.')
        : msg('That clock stopped at going-home time, and I hadn’t the heart. Here, use my watch.'),
    ],
    picture: ({ hour, minute }) => art.pocketWatch(hour, minute),
    entrance: 'pop',
    sound: () => TICK_TOCK,
  },
  'pilot-light': {
    spots: ['oven'],
    every: 4,
    voice: 'oven',
    lines: () => [msg('Do you mind? Some of us are trying to keep an even temperature.')],
    picture: art.dragon,
    entrance: 'pop',
    sound: () => WHOOF,
  },
  'smoke-ring': {
    spots: ['oven'],
    voice: 'fred',
    lines: () => [
      msg('Even the smoke comes out with a hole in.'),
      msg('Did that oven just sigh?'),
      msg('I would not knock again. It sounded cross.'),
    ],
    picture: art.smokeRings,
    entrance: 'rise',
    sound: () => WHOOF,
  },
  sourdough: {
    spots: ['bowl'],
    every: 2,
    voice: 'fred',
    lines: () => [msg('Say hello to the starter. He is forty, and still lives at home.')],
    picture: art.sourdough,
    entrance: 'pop',
    sound: () => BOOP,
  },
  flour: {
    spots: ['bowl'],
    voice: 'fred',
    lines: () => [msg('Ah… ah… Well. That saves dusting the table.')],
    picture: art.flourCloud,
    entrance: 'pop',
    sound: () => SNEEZE,
  },
  'quality-control': {
    spots: ['stack'],
    voice: 'fred',
    lines: () => [
      msg('You touched it, so I can’t sell it. What a shame.'),
      msg('Quality control. It passed.'),
      msg('That one was the wrong shape. It is now, anyway.'),
    ],
    picture: art.bittenDonut,
    sound: () => MUNCH,
  },
} satisfies Record<string, Poke>;

export const ROOM_SIGHTS = {
  spider: { while: ({ idleFor }) => idleFor >= 300_000, picture: art.spider },
} satisfies Record<string, Sight>;
