import { hash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { changelog, control, copyright } from './paperwork.js';

/**
 * Fills `root` with what the package installs, and with its DEBIAN folder.
 * @param {string} root
 * @param {string[]} sources The builder's files, each as `source=target`.
 * @param {import('./paperwork.js').Package & { postinst: string }} details
 */
export function layOut(root, sources, details) {
  const { name } = details;
  /** @param {string} file */
  const place = (file) => {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    return path.join(root, file);
  };

  for (const pair of sources) {
    const split = pair.lastIndexOf('=');
    // The builder's AppArmor profile is for a sandbox helper that is not setuid.
    cpSync(pair.slice(0, split), place(pair.slice(split + 1)), {
      recursive: true,
      filter: (file) => path.basename(file) !== 'apparmor-profile',
    });
  }
  symlinkSync(`/opt/${name}/${name}`, place(`usr/bin/${name}`));
  writeFileSync(place(`usr/share/doc/${name}/copyright`), copyright(details));
  writeFileSync(place(`usr/share/doc/${name}/changelog.gz`), compress(changelog(details)));
  writeFileSync(place(`usr/share/man/man6/${name}.6.gz`), compress(beside('manual.6')));
  writeFileSync(place(`usr/share/lintian/overrides/${name}`), beside('lintian-overrides'));

  const files = entriesOf(root).filter((file) => lstatSync(file).isFile());
  const kilobytes = files.reduce((sum, file) => sum + Math.ceil(lstatSync(file).size / 1024), 0);
  const sums = files.map((file) => `${hash('md5', readFileSync(file))}  ${path.relative(root, file)}\n`);
  writeFileSync(place('DEBIAN/control'), control(details, kilobytes));
  writeFileSync(place('DEBIAN/md5sums'), sums.join(''));
  writeFileSync(place('DEBIAN/postinst'), readFileSync(details.postinst), { mode: 0o755 });

  for (const file of [root, ...entriesOf(root)]) setMode(file);
}

/**
 * Whatever the umask of whoever builds it.
 * @param {string} file
 */
function setMode(file) {
  const stats = lstatSync(file);
  if (stats.isSymbolicLink()) return;
  const isProgram = (stats.mode & 0o100) !== 0 && !/\.so(\.|$)/.test(path.basename(file));
  // Always: root may have user namespaces where players do not, and they can be turned off after installing.
  if (path.basename(file) === 'chrome-sandbox') chmodSync(file, 0o4755);
  else chmodSync(file, stats.isDirectory() || isProgram ? 0o755 : 0o644);
}

/** @param {string} folder */
function entriesOf(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}

/** @param {string} name */
function beside(name) {
  return readFileSync(path.join(import.meta.dirname, name), 'utf8');
}

/** @param {string} text */
function compress(text) {
  return gzipSync(text, { level: 9 });
}
