import type { TownAnswers, TownQuery } from '../../shared/town/queries';
import { attemptRequest, request } from '../ui/request';

/** Null, after a toast, if the question is refused. */
export function askTown<Query extends TownQuery>(query: Query): Promise<TownAnswers[Query['type']] | null> {
  return request('askTown', query) as Promise<TownAnswers[Query['type']] | null>;
}

/**
 * A question that is put on every redraw, but only sent when it or the town's `revision` has changed.
 * One is in flight at a time, and the last answer stands until the next arrives, so nothing flickers.
 */
export function standingQuestion<Query extends TownQuery>(onAnswer: () => void) {
  let answer: TownAnswers[Query['type']] | null = null;
  let asked = '';
  let waiting = false;

  async function ask(query: Query, key: string): Promise<void> {
    [asked, waiting] = [key, true];
    const outcome = await attemptRequest('askTown', query);
    waiting = false;
    if (asked === key) answer = outcome.ok ? (outcome.answer as TownAnswers[Query['type']]) : null;
    onAnswer();
  }

  /** A null query forgets the answer. */
  return (query: Query | null, revision: string): TownAnswers[Query['type']] | null => {
    const key = JSON.stringify([query, revision]);
    if (!query) [asked, answer] = ['', null];
    else if (key !== asked && !waiting) void ask(query, key);
    return answer;
  };
}
