import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import type { Face, Language, LanguageOnOffer } from '../../shared/text/language.ts';
import { cutDown, cutFonts, fontLicences } from './lettering.ts';
import { readTranslations } from './translations.ts';

export function catalogues(project: string): Plugin {
  return { name: 'catalogues', buildStart: () => compileCatalogues(project) };
}

/** Fills `dist/languages/`: a `<tag>.json` and cut-down fonts for each `<tag>.po`, and the list for Settings. */
export async function compileCatalogues(project: string): Promise<void> {
  const translations = readTranslations(project);
  const folder = path.join(project, 'dist/languages');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const write = (file: string, contents: string | Buffer) => writeFileSync(path.join(folder, file), contents);

  function writeFaces(name: string, fonts: Buffer[]): Face[] {
    return fonts.map((font, index) => {
      const file = `${name}-${index}.ttf`;
      write(file, font);
      // A lone face serves as bold too, since a browser's thickening blots small characters.
      return { file, weight: index === 0 ? (fonts.length > 1 ? '1 549' : '1 1000') : '550 1000' };
    });
  }

  const onOffer: LanguageOnOffer[] = [];
  for (const translation of translations) {
    const { tag, name, catalogue } = translation;
    const fonts = await cutFonts(translation);
    const language: Language = { tag, catalogue, faces: writeFaces(tag, fonts) };
    write(`${tag}.json`, JSON.stringify(language));
    const nameFonts = await Promise.all(fonts.map((font) => cutDown(font, name)));
    onOffer.push({ tag, name, faces: writeFaces(`${tag}-name`, nameFonts) });
  }
  write('index.json', JSON.stringify(onOffer));
  write('font-licences.txt', fontLicences(translations));
}
