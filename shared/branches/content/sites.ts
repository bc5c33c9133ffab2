import { DAY, HOUR } from '../../basics/time';
import type { Grant } from '../../kitchen/content/grants';
import type { BranchMachineId } from '../../kitchen/content/items';
import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { TwistId } from './twists';

/** Those that come in the order that the player picks. Ids are saved. */
export const EARTH_IDS = ['harbour', 'lodge', 'train', 'castle'] as const;
export type EarthId = (typeof EARTH_IDS)[number];
export const BRANCH_IDS = [...EARTH_IDS, 'moon'] as const;
export type BranchId = (typeof BRANCH_IDS)[number];

export const SITE_IDS = ['home', ...BRANCH_IDS] as const;
export type SiteId = (typeof SITE_IDS)[number];

export const SITE_NAMES: Record<SiteId, Phrase> = {
  home: msg('Fred’s bakery'),
  harbour: msgFor('a branch', 'Harbour'),
  lodge: msgFor('a branch', 'Mountain lodge'),
  train: msgFor('a branch', 'Night train'),
  castle: msgFor('a branch', 'Castle'),
  moon: msgFor('a branch', 'The Moon'),
};

interface BranchRow {
  /** Fred's word on it. */
  line: Phrase;
  /** On the Moon, the player picks two. */
  twist: TwistId | null;
  machine: BranchMachineId;
  machineRule: Grant;
}

export const BRANCHES: Record<BranchId, BranchRow> = {
  harbour: {
    line: msg('Sea air. They say it does you good, if you can keep the gulls off the stock.'),
    twist: 'ships',
    machine: 'trawler',
    machineRule: { kind: 'pairing', producer: 'trawler', partner: 'trawler', percent: 3 },
  },
  lodge: {
    line: msg('It is one room wide and ten rooms tall. I shall be supervising from the bottom.'),
    twist: 'stair',
    machine: 'glacier',
    machineRule: {
      kind: 'growing',
      with: 'kitchenAge',
      every: DAY,
      mostTimes: 6,
      effect: { kind: 'speed', producers: ['glacier'], factor: 2 },
    },
  },
  train: {
    line: msg('A bakery that comes with a bunk. I cannot think why we waited.'),
    twist: 'route',
    machine: 'sleeper',
    machineRule: {
      kind: 'while',
      spell: { is: 'leftAlone', for: HOUR },
      effect: { kind: 'speed', producers: ['sleeper'], factor: 3 },
    },
  },
  castle: {
    line: msg('The rent is very low. The agent would not come in, or say why.'),
    twist: 'heirlooms',
    machine: 'dragon',
    machineRule: { kind: 'understudy', producer: 'dragon', percent: 1 },
  },
  moon: {
    line: msg('Round, pale, and dusted all over. I have had my suspicions for years.'),
    twist: null,
    machine: 'bouncer',
    machineRule: { kind: 'pressers', producer: 'bouncer', perMinute: 1 },
  },
};

/**
 * Home's, then each branch's in the order opened. Any opened again has the last. A shop's `ribbon` is the donuts that
 * it must make. `freight` multiplies the price of its machines and ovens, and so spreads its upgrades over the whole stay.
 */
export const RANKS = [
  { ribbon: 1e31, freight: 1 },
  { ribbon: 7e34, freight: 14 },
  { ribbon: 5.5e35, freight: 64 },
  { ribbon: 1.2e36, freight: 100 },
  { ribbon: 2.5e36, freight: 170 },
  { ribbon: 1.8e38, freight: 1300 },
] as const;

/** Fred brings out the map once home has made this many. */
export const MAP_AT = 1e30;
