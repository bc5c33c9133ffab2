import { SECOND } from '../../basics/time';
import { asSentences, type Phrase } from '../../text/phrase';
import type { NewsLine } from '../content/news';
import { measure } from '../measures';
import type { Kitchen } from '../state';

const LINE_LASTS = 20 * SECOND;
const RECENT_LINES = 6;

/** Lines take turns by the Career's clock: one of the latest, then one from any time so far. */
export function newsOf(kitchen: Kitchen, news: readonly NewsLine[]): Phrase {
  const lines = news.filter(([what, from, , until = Infinity]) => {
    const reached = measure(kitchen, what);
    return reached >= from && reached < until;
  });
  const turn = Math.floor(kitchen.timePlayed / LINE_LASTS);
  const older = lines.slice(0, -RECENT_LINES);
  const recent = lines.slice(-RECENT_LINES).reverse();
  const [pool, place] = older.length === 0 ? [recent, turn] : [turn % 2 === 0 ? recent : older, turn / 2];
  return pool[Math.floor(place) % pool.length]?.[2] ?? asSentences();
}
