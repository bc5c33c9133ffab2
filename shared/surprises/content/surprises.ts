import { HOUR } from '../../basics/time';

/** The small things that a player can come across. Ids are saved. What each does is a row in `renderer/surprises/rows/`. */
// prettier-ignore
export const SURPRISE_IDS = [
  // At the window
  'time-of-day', 'rain', 'rainbow', 'fog', 'finger-painting', 'snow', 'snowman', 'sprinkle-shower', 'shooting-star',
  'passer-by', 'greeting', 'ducklings', 'saucer', 'close-encounter', 'robin',
  // The cat
  'opinions', 'purring', 'nine-lives', 'cat-dream', 'cardboard-box', 'sunglasses',
  // Fred
  'small-talk', 'nightcap', 'resting-his-eyes', 'head-chef', 'tea-break', 'candle', 'bakers-dozen', 'drum-roll',
  // About the room
  'right-time', 'cuckoo', 'smoke-ring', 'pilot-light', 'flour', 'sourdough', 'quality-control', 'spider', 'kitchen-band',
  // The Café, the Town and the awning
  'doorbell', 'snail', 'raccoon', 'singing-jars', 'moth', 'airmail', 'lake-monster', 'coin-toss', 'on-edge', 'by-law',
] as const;
export type SurpriseId = (typeof SURPRISE_IDS)[number];

/** Until the Career is this old, nothing happens unless the player pokes something. */
export const QUIET_FOR = HOUR;
