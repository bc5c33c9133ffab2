import { msg, msgFor, type Phrase, type Value } from '../../shared/text/phrase';

/** What `?` lists for the Café. */
export const CAFE_KEYS: [keys: Value[], does: Phrase][] = [
  [[msgFor('key', 'Arrows'), msgFor('key', 'WASD')], msgFor('what a key does', 'Walk')],
  [[msgFor('key', 'Space')], msg('Pick up, serve or bin')],
  [[msgFor('key', 'Esc')], msg('Pause or resume')],
];
