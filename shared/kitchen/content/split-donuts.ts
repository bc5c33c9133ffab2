import { HOUR } from '../../basics/time';
import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { Treat } from './golden';

/** Golden donuts with two halves, of which the player takes one. Ids are saved. */
export const SPLIT_IDS = ['jam-or-custard', 'ring-or-hole', 'dunk-or-nibble'] as const;
export type SplitId = (typeof SPLIT_IDS)[number];

export const HALF_IDS = ['jam', 'custard', 'ring', 'hole', 'dunk', 'nibble'] as const;
export type HalfId = (typeof HALF_IDS)[number];

export const SPLITS: Record<SplitId, { name: Phrase; line: Phrase; halves: readonly [HalfId, HalfId] }> = {
  'jam-or-custard': {
    name: msg('Jam or Custard'),
    line: msg('Families have fallen out over less.'),
    halves: ['jam', 'custard'],
  },
  'ring-or-hole': {
    name: msg('Ring or Hole'),
    line: msg('People forget that the hole is a real option.'),
    halves: ['ring', 'hole'],
  },
  'dunk-or-nibble': {
    name: msg('Dunk or Nibble'),
    line: msg('You can tell a lot about a person by this. I forget what.'),
    halves: ['dunk', 'nibble'],
  },
};

export const HALVES: Record<HalfId, { name: Phrase; line: Phrase; treat: Treat }> = {
  jam: {
    name: msgFor('half of a golden donut', 'Jam'),
    line: msg('It goes straight to the fingers. And the elbows.'),
    treat: { kind: 'boost', boost: 'quick-fingers', seconds: 10 },
  },
  custard: {
    name: msgFor('half of a golden donut', 'Custard'),
    line: msg('Nobody ever hurried after custard.'),
    treat: { kind: 'boost', boost: 'slow-rise', seconds: 540 },
  },
  ring: {
    name: msgFor('half of a golden donut', 'Ring'),
    line: msg('It goes round and round, and so will this.'),
    treat: { kind: 'machine', stepsBack: 2 },
  },
  hole: {
    name: msgFor('half of a golden donut', 'Hole'),
    line: msg('It is deeper than it looks. Reach right in.'),
    treat: { kind: 'batch', seconds: 75 },
  },
  dunk: {
    name: msgFor('half of a golden donut', 'Dunk'),
    line: msg('The fuller the cup, the more it soaks up.'),
    treat: { kind: 'interest', percent: 10, mostSeconds: 200 },
  },
  nibble: {
    name: msgFor('half of a golden donut', 'Nibble'),
    line: msg('Just the icing. Only the icing. Oh dear.'),
    treat: { kind: 'boost', boost: 'sugar-rush', seconds: 45 },
  },
};

/** Each one's chance against the plain fillings, and what the Career must have behind it before any comes. */
export const SPLIT_ODDS = { weight: 1, afterPlaying: HOUR, afterCatching: 12 };
