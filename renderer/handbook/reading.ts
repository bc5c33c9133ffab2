import type { Destination } from '../../shared/game/ready';
import { asQuotation } from '../kitchen/parts/wording';
import { search, term, type Term } from '../ui/matching';
import { say, sayValue } from '../ui/say';
import type { Chapter, Entry } from './entry';

/** An entry, in the player's language. */
export interface Article {
  name: string;
  chapter: string;
  lines: string[];
  aside: string | undefined;
  picture: Entry['picture'];
  leadsTo: Destination | undefined;
  terms: Term[];
}

export function articlesOf({ title, entries, leadsTo }: Chapter): Article[] {
  const chapter = say(title);
  return entries.map((entry) => {
    const name = say(entry.name);
    const lines = entry.lines.flatMap((line) => (line ? sayValue(line) : []));
    return {
      name,
      chapter,
      lines,
      aside: entry.aside && say(asQuotation(entry.aside)),
      picture: entry.picture,
      leadsTo: entry.leadsTo ?? leadsTo,
      terms: [name, chapter, ...lines].map((text) => term(text)),
    };
  });
}

/** Those with the closest names come first. */
export function lookUp(articles: readonly Article[], typed: string): Article[] {
  return search(articles, typed, ({ terms }) => terms);
}
