/** Rules for any name that a player types, or that comes from another player. */

/** The longest emoji, a couple with two skin tones, takes 15. */
export const MOST_UNITS_A_CHARACTER = 16;

/** Spaces, controls, joiners, fillers, accents with no letter, and the blank of Braille. */
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{M}\u2800]/u;
/** These would turn round the rest of any sentence that the name stands in. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/gu;

let segmenter: Intl.Segmenter | undefined;

function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** On one line, with single spaces. */
export function tidyName(typed: string): string {
  return typed
    .replace(DIRECTION_CONTROLS, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function isVisible(name: string): boolean {
  return VISIBLE.test(name);
}

/** Counts as a player would: an emoji or an accented letter is one character, and what takes no room is none. */
export function fitsIn(name: string, characters: number): boolean {
  if (name.length > characters * MOST_UNITS_A_CHARACTER) return false;
  return charactersOf(name).filter((each) => each === ' ' || isVisible(each)).length <= characters;
}

/** For where room is measured in UTF-16 code units. It never cuts through a character. */
export function shortenName(name: string, units: number): string {
  if (name.length <= units) return name;
  let kept = '';
  for (const character of charactersOf(name)) {
    if (kept.length + character.length >= units) break;
    kept += character;
  }
  return `${kept}…`;
}
