import type { TownQuestion, TownReplies } from '../../shared/game/queries';
import type { Said } from '../../shared/text/phrase';
import { attemptRequest, request } from '../ui/request';

type AnswerTo<Query extends TownQuestion> = Said<TownReplies[Query['type']]>;

/** Null, after a toast, if the question is refused. */
export function askTown<Query extends TownQuestion>(query: Query): Promise<AnswerTo<Query> | null> {
  return request('askTown', query) as Promise<AnswerTo<Query> | null>;
}

/**
 * A question that is put on every redraw, but only sent when it or the town's `revision` has changed.
 * One is in flight at a time, and the last answer stands until the next arrives, so nothing flickers.
 */
export function repeatedQuestion<Query extends TownQuestion>(onAnswer: () => void) {
  let answer: AnswerTo<Query> | null = null;
  let asked = '';
  let waiting = false;

  async function ask(query: Query, key: string): Promise<void> {
    [asked, waiting] = [key, true];
    const outcome = await attemptRequest('askTown', query);
    waiting = false;
    if (asked === key) answer = outcome.ok ? (outcome.answer as AnswerTo<Query>) : null;
    onAnswer();
  }

  /** A null query forgets the answer. */
  return (query: Query | null, revision: string): AnswerTo<Query> | null => {
    const key = JSON.stringify([query, revision]);
    if (!query) [asked, answer] = ['', null];
    else if (key !== asked && !waiting) void ask(query, key);
    return answer;
  };
}
