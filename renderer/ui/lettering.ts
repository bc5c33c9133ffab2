import type { Face } from '../../shared/text/language';
import { currentLanguage } from './say';
import { translateMarkup } from './translate-markup';

/** For a canvas. Stylesheets have the same list as `--font`. */
export const FONTS = 'Letters, Fredoka, system-ui, sans-serif';

/** Puts a page into the player's language, with the letters that Fredoka lacks. */
export async function takeUpLanguage(): Promise<void> {
  const { tag, faces } = currentLanguage();
  document.documentElement.lang = tag;
  // Words laid out any sooner would set off a slow search of the system's fonts.
  await addFaces('Letters', faces);
  translateMarkup(document.documentElement);
}

/** Settles once they have loaded or failed. A canvas would not wait for them. */
export function addFaces(family: string, faces: Face[]): Promise<unknown> {
  const loads = faces.map(({ file, weight }) => {
    // Leaving out the space keeps Fredoka as the font that lines are measured by.
    const face = new FontFace(family, `url(../languages/${file})`, { weight, unicodeRange: 'U+100-10FFFF' });
    document.fonts.add(face);
    return face.load();
  });
  return Promise.allSettled(loads);
}
