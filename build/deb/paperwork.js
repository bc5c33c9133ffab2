import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT } from '../launcher/programs.js';

/** The builder insists on a homepage. Given this one, the package names none. */
export const NO_HOMEPAGE = 'about:blank';

/**
 * @typedef {object} Package
 * @property {string} name
 * @property {string} version
 * @property {string} architecture
 * @property {string} maintainer
 * @property {string} url
 * @property {string} category
 * @property {string} priority
 * @property {string} description The synopsis, and on a second line the rest.
 * @property {string[]} depends
 */

/**
 * @param {Package} details
 * @param {number} kilobytes
 */
export function control(details, kilobytes) {
  const [synopsis, ...rest] = details.description.split('\n');
  const lines = rest.join(' ').match(/\S.{0,77}(?=\s|$)/g) ?? [];
  const fields = {
    Package: details.name,
    Version: details.version,
    Architecture: details.architecture,
    Maintainer: details.maintainer,
    'Installed-Size': kilobytes,
    Depends: details.depends.join(', '),
    Section: details.category,
    Priority: details.priority,
    ...(details.url === NO_HOMEPAGE ? {} : { Homepage: details.url }),
    Description: [synopsis, ...lines].join('\n '),
  };
  return Object.entries(fields)
    .map(([field, value]) => `${field}: ${value}\n`)
    .join('');
}

/** @param {Package} details */
export function changelog({ name, version, maintainer }) {
  const { SOURCE_DATE_EPOCH: seconds } = process.env;
  const date = new Date(seconds ? Number(seconds) * 1000 : Date.now()).toUTCString().replace('GMT', '+0000');
  // The format wants the brackets even while there is no address to put in them.
  const signature = maintainer.includes('<') ? maintainer : `${maintainer} <>`;
  return `${name} (${version}) stable; urgency=medium\n\n  * Release ${version}.\n\n -- ${signature}  ${date}\n`;
}

/** @param {Package} details */
export function copyright({ name }) {
  return `${readFileSync(path.join(PROJECT, 'LICENSE'), 'utf8')}
The package also holds the work of others. Its terms are in /opt/${name}:

  LICENSE.electron.txt     Electron
  LICENSES.chromium.html   Chromium, and the libraries within it
  resources/licences/      the game's libraries and its fonts
`;
}
