/** The parts of a keyboard event that say which key it was. */
type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const NON_LATIN_LETTER = /(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u;
const QUESTION_MARKS = ['؟', '？'];

/**
 * The name by which shortcuts know a key, in lower case: 'b', '1', '?', 'escape'. A Latin layout keeps
 * its own letters, wherever it puts them. Any other takes the Latin letter printed beside its own.
 */
export function nameOfKey({ key, code, shiftKey }: Stroke): string {
  // French and Czech type their digits with Shift. French has its only minus sign in that row.
  if (code.startsWith('Digit') && !shiftKey && key !== '-') return code.slice(-1);
  // Hebrew has an apostrophe where W is printed.
  const isNonLatin = NON_LATIN_LETTER.test(key) || (code === 'KeyW' && key === "'");
  if (isNonLatin && code.startsWith('Key')) return positionOfKey({ code });
  return QUESTION_MARKS.includes(key) ? '?' : key.toLowerCase();
}

/** The name of the key that a US keyboard has in this place, for keys that are chosen for where they lie. */
export function positionOfKey({ code }: Pick<Stroke, 'code'>): string {
  return code.replace(/^Key/, '').toLowerCase();
}
