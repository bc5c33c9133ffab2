import { HOUR, MINUTE } from '../../basics/time';
import type { Effect } from '../../kitchen/content/effects';
import type { ProducerId } from '../../kitchen/content/items';
import { msg, type Phrase } from '../../text/phrase';

/** Ids are saved. */
export const STATION_IDS = ['junction', 'halt', 'viaduct', 'spa', 'sands', 'mills', 'summit', 'end'] as const;
export type StationId = (typeof STATION_IDS)[number];

/** Where each stands on a chart 12 wide and 8 high, from its top left. */
export const STATIONS: Record<StationId, { name: Phrase; x: number; y: number }> = {
  junction: { name: msg('Jam Junction'), x: 6, y: 4 },
  halt: { name: msg('Nodding Halt'), x: 3, y: 3 },
  viaduct: { name: msg('Wafer Viaduct'), x: 9, y: 5 },
  spa: { name: msg('Treacle Spa'), x: 4, y: 7 },
  sands: { name: msg('Sherbet Sands'), x: 1, y: 6 },
  mills: { name: msg('Flour Mills'), x: 7, y: 1 },
  summit: { name: msg('Meringue Summit'), x: 1, y: 1 },
  end: { name: msg('Crumb’s End'), x: 11, y: 2 },
};

export const LINE = {
  fewestStops: 3,
  mostStops: 5,
  call: 4 * HOUR,
  /** For each unit of the chart. */
  travel: 25 * MINUTE,
  /** On the kinds that a station favours, while the train stands there. */
  favour: 10,
} as const;

/** As a Kitchen ages, so many stations at a time take a fancy to one more kind, until all have. */
export const FANCIES = { every: 12 * HOUR, stations: 2 } as const;

export const WARE_IDS = [
  'coal',
  'dining-car',
  'first-class',
  'guards-van',
  'spares',
  'oil',
  'manual',
  'polish',
] as const;
export type WareId = (typeof WARE_IDS)[number];

const forKind = (producer: ProducerId): Effect => ({ kind: 'family', producers: [producer], factor: 3 });

/** One is on sale at each station. Some are for a kind of machine, which is dealt with them. */
export const WARES: Record<WareId, { name: Phrase; effect: (producer: ProducerId) => Effect }> = {
  coal: { name: msg('Best coal'), effect: () => ({ kind: 'everything', factor: 1.1 }) },
  'dining-car': { name: msg('Dining car'), effect: () => ({ kind: 'presses', perMinute: 30 }) },
  'first-class': { name: msg('First class'), effect: () => ({ kind: 'busiest', factor: 1.3 }) },
  'guards-van': { name: msg('Guard’s van'), effect: () => ({ kind: 'levelling', percent: 30 }) },
  spares: { name: msg('Crate of spares'), effect: forKind },
  oil: { name: msg('Can of oil'), effect: forKind },
  manual: { name: msg('Missing manual'), effect: forKind },
  polish: { name: msg('Tin of polish'), effect: forKind },
};
