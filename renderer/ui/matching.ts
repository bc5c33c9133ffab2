/** Something that a search looks in. Most match anywhere; "manned" must not find "un-manned", nor A1 find A10. */
export interface Term {
  text: string;
  matches: 'anywhere' | 'start' | 'whole';
}

/** From the closest match to the loosest. */
const [IS_NAME, BEGINS_NAME, IN_NAME, ELSEWHERE] = [0, 1, 2, 3];
const QUOTED = /^\s*["“„«「＂](.+)["”“»」＂]\s*$/u;
const KATAKANA_FROM_HIRAGANA = 0x60;

/** Without case, accents or punctuation: "Start-Up Café" is "startup cafe". Both kinds of kana are one. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('œ', 'oe')
    .replaceAll(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_FROM_HIRAGANA))
    .replaceAll(/[\p{Diacritic}\p{Dash}\p{Format}'’]/gu, '')
    .replaceAll(/[^\p{Letter}\p{Mark}\p{Number}]+/gu, ' ')
    .trim();
}

export function term(text: string, matches: Term['matches'] = 'anywhere'): Term {
  return { text: fold(text), matches };
}

/** A search for this name, and no longer one that holds it. */
export function exactly(name: string): string {
  return `"${name}"`;
}

/**
 * The items in which the words are found together, or failing any such, apart. The closest names come first, and an
 * item's name is its first term. A search in quotes must be the whole of a term, and an empty one finds everything.
 */
export function search<Item>(items: readonly Item[], typed: string, termsOf: (item: Item) => Term[]): Item[] {
  const wanted = fold(typed);
  if (!wanted) return typed.trim() ? [] : [...items];
  const words = wanted.split(' ');
  const entries = items.map((item) => ({ item, terms: termsOf(item) }));
  const having = (isFound: (terms: Term[]) => boolean) => entries.filter(({ terms }) => isFound(terms));
  const isQuoted = QUOTED.test(typed);
  const together = having((terms) =>
    isQuoted
      ? terms.some(({ text }) => text === wanted)
      : holds(terms, wanted) || holds(terms, words.join('')),
  );
  const found =
    isQuoted || together.length > 0 ? together : having((terms) => words.every((word) => holds(terms, word)));
  return found
    .map(({ item, terms }) => ({ item, rank: rankOf(terms[0]?.text ?? '', wanted) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ item }) => item);
}

export function searchNames(names: readonly string[], typed: string): string[] {
  return search(names, typed, (name) => [term(name)]);
}

function holds(terms: Term[], word: string): boolean {
  return terms.some(({ text, matches }) => {
    if (matches === 'anywhere') return text.includes(word);
    return matches === 'start' ? text.startsWith(word) : text === word;
  });
}

function rankOf(name: string, wanted: string): number {
  if (name === wanted) return IS_NAME;
  if (name.startsWith(wanted)) return BEGINS_NAME;
  return name.includes(wanted) ? IN_NAME : ELSEWHERE;
}
