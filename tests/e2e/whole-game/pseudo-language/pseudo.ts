import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { po } from 'gettext-parser';
import fs from 'node:fs';
import path from 'node:path';
import { compileCatalogues } from '../../../../build/text/catalogues';
import { LANGUAGES_FOLDER } from '../../../../build/text/files';
import { extractTemplate } from '../../../../build/text/template';
import { PROJECT } from '../../support/app';

/** Greek, so that Intl's lists and dates have no ASCII letters either. */
export const PSEUDO_TAG = 'el-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðèƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÈƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';

/** Stretched by a third, with no ASCII letter left. It goes letter by letter, so it also serves for part of a name. */
export function pseudo(english) {
  return english.replace(/[aeiou]/g, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

/** Copies the built game to `folder`, and gives the copy a catalogue as a translator would. */
export async function makeTestBuild(folder) {
  for (const part of ['package.json', 'dist', 'build/icons']) {
    fs.cpSync(path.join(PROJECT, part), path.join(folder, part), { recursive: true });
  }
  const catalogue = po.parse(extractTemplate(PROJECT));
  catalogue.headers['X-Language-Name'] = pseudo('Pseudo');
  for (const entry of Object.values(catalogue.translations).flatMap(Object.values)) {
    if (entry.msgid) entry.msgstr = [printAST(translated(parse(entry.msgid)))];
  }
  fs.mkdirSync(path.join(folder, LANGUAGES_FOLDER), { recursive: true });
  fs.writeFileSync(path.join(folder, LANGUAGES_FOLDER, `${PSEUDO_TAG}.po`), po.compile(catalogue));
  await compileCatalogues(folder);
}

function translated(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = pseudo(element.value);
    translated(element.children ?? []);
    for (const option of Object.values(element.options ?? {})) translated(option.value);
  }
  return elements;
}
