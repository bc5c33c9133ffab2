import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT, findProgram } from '../../build/launcher/programs.js';

export const { name: NAME, version: VERSION } = JSON.parse(
  readFileSync(path.join(PROJECT, 'package.json'), 'utf8'),
);
export const CAN_BUILD_DEB = process.platform === 'linux' && findProgram('dpkg-deb') !== undefined;

/** A Linux package in release/, by how its name ends. */
export function released(ending: string): string {
  return path.join(PROJECT, 'release', `${NAME}-${VERSION}-linux-${ending}`);
}

/** A file of the unpacked Linux game. */
export function unpacked(file: string): string {
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  return path.join(PROJECT, 'release', folder, file);
}
