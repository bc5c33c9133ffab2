import { create } from 'fontkit';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import type { Translation } from './translations.ts';

const FREDOKA = '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2';

/** Up to here Fredoka has every letter, and sets it in every language. */
const LAST_OF_LATIN_1 = '\u00ff';

/** Fredoka is heavier than its weights say. A variable font is fixed at these, to match its regular and bold. */
const WEIGHTS_BESIDE_FREDOKA = [600, 800];

type Wording = Pick<Translation, 'tag' | 'name' | 'catalogue'>;

const readPackaged = (file: string) => readFileSync(fileURLToPath(import.meta.resolve(file)));

/** Each character that the game can show in a language: its catalogue's, and those that `Intl` adds. */
function charactersOf({ tag, name, catalogue }: Wording): string[] {
  const moments = new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
  const compact = new Intl.NumberFormat(tag, { notation: 'compact' });
  const samples = [
    ...Array.from({ length: 24 }, (_, hour) => moments.format(Date.UTC(2026, hour % 12, 1, hour))),
    ...Array.from({ length: 21 }, (_, power) => compact.format(-1.5 * 10 ** power)),
    ...(['conjunction', 'disjunction'] as const).map((type) =>
      new Intl.ListFormat(tag, { type }).format('123'),
    ),
  ];
  // Spaces and soft hyphens need no glyph.
  return [
    ...new Set([name, ...samples, ...Object.values(catalogue)].join('').match(/[^\p{Z}\p{Cc}\p{Cf}]/gu)),
  ];
}

export function charactersWithoutGlyphs(translation: Wording & Pick<Translation, 'fonts'>): string[] {
  const fonts = [FREDOKA, ...translation.fonts].map((file) => openFont(readPackaged(file)));
  return charactersOf(translation).filter(
    (character) => !fonts.some((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)),
  );
}

/** The language's regular face and any bold one, with only the characters that it uses. */
export function cutFonts(translation: Translation): Promise<Buffer[]> {
  const used = charactersOf(translation).join('');
  // Some headings are set in capitals.
  const text = used + used.toLocaleUpperCase(translation.tag);
  const cuts = translation.fonts
    .map(readPackaged)
    .flatMap((font) =>
      openFont(font).variationAxes.wght
        ? WEIGHTS_BESIDE_FREDOKA.map((wght) => cutDown(font, text, { wght }))
        : [cutDown(font, text)],
    );
  return Promise.all(cuts);
}

/** It is left uncompressed: an installer compresses it anyway, and the page then has nothing to unpack. */
export function cutDown(font: Buffer, text: string, variationAxes?: { wght: number }): Promise<Buffer> {
  const wanted = text.replaceAll(/./gsu, (character) => (character > LAST_OF_LATIN_1 ? character : ''));
  return subsetFont(font, wanted, { targetFormat: 'sfnt', variationAxes });
}

/** The licence of Fredoka, and of each other font's package. */
export function fontLicences(translations: Translation[]): string {
  const files = [FREDOKA, ...translations.flatMap(({ fonts }) => fonts)];
  const packages = new Set(files.map((file) => file.replace(/\/files\/.*/, '')));
  return [...packages].map((name) => `${name}\n\n${readPackaged(`${name}/LICENSE`).toString()}`).join('\n\n');
}

function openFont(bytes: Buffer) {
  const font = create(bytes);
  if ('fonts' in font) throw new Error('A font file must hold one font, not a collection.');
  return font;
}
