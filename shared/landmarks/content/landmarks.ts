import { msg, type Phrase } from '../../text/phrase';

/** In the order that their plans come. */
export const LANDMARK_IDS = [
  'clock-tower',
  'glasshouse',
  'big-wheel',
  'aqueduct',
  'observatory',
  'opera-house',
  'balloon-port',
  'great-donut',
] as const;
export type LandmarkId = (typeof LANDMARK_IDS)[number];

export const LANDMARK_NAMES: Record<LandmarkId, Phrase> = {
  'clock-tower': msg('Clock Tower'),
  glasshouse: msg('Glasshouse'),
  'big-wheel': msg('Big Wheel'),
  aqueduct: msg('Aqueduct'),
  observatory: msg('Observatory'),
  'opera-house': msg('Opera House'),
  'balloon-port': msg('Balloon Port'),
  'great-donut': msg('Great Donut'),
};
