import type { Message } from './phrase';

export interface Language {
  /** A BCP 47 tag, which settles plurals, lists, separators and dates. */
  tag: string;
  /** Translations, by `keyOf` their English. What is missing is said in English. */
  catalogue: Record<string, string>;
}

export const ENGLISH: Language = { tag: 'en-GB', catalogue: {} };

/** As gettext joins them. */
export function keyOf({ source, context }: Pick<Message, 'source' | 'context'>): string {
  return context ? `${context}\u0004${source}` : source;
}
