import type { Face } from '../../shared/text/language';
import { currentLanguage } from './say';
import { translateMarkup } from './translate-markup';

/** For a canvas. Stylesheets have the same list as `--font`. */
export const FONTS = 'Letters, Fredoka, system-ui, sans-serif';

/** Puts a page into the player's language, with the letters that Fredoka lacks. */
export function takeUpLanguage(): void {
  const { tag, faces } = currentLanguage();
  document.documentElement.lang = tag;
  addFaces('Letters', faces);
  translateMarkup(document.documentElement);
}

export function addFaces(family: string, faces: Face[]): void {
  for (const { file, weight } of faces) {
    // Leaving out the space keeps Fredoka as the font that lines are measured by.
    const face = new FontFace(family, `url(../languages/${file})`, { weight, unicodeRange: 'U+100-10FFFF' });
    document.fonts.add(face);
    // A canvas would not wait for it.
    void face.load();
  }
}
