import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Save } from '../../shared/save/format';
import { followLinks, readText, removeDrafts } from './files';
import { PATIENCE_AT_START, whenFree } from './when-free';
import type { WriteJson } from './write-json';

const TOO_BIG_TO_READ = 16 * 1024 * 1024;

/** save.json, and whether it is still what this game last read or wrote. */
export class SaveFile {
  readonly path: string;
  private lastKnown: string | undefined;

  constructor(
    folder: string,
    private readonly writeJson: WriteJson,
  ) {
    this.path = path.join(folder, 'save.json');
  }

  exists(): boolean {
    return fs.existsSync(this.path);
  }

  /** `null` if there is none. */
  read(): string | null {
    return whenFree(() => {
      const target = followLinks(this.path);
      this.lastKnown = this.fingerprint();
      return this.lastKnown === undefined ? null : readText(target, 'save');
    }, PATIENCE_AT_START);
  }

  write(save: Save): void {
    this.writeJson(this.path, save);
    this.lastKnown = hash('sha1', JSON.stringify(save));
  }

  /** Whether some other file has been put in its place. */
  holdsStranger(): boolean {
    const present = this.fingerprint();
    return present !== undefined && present !== this.lastKnown;
  }

  /** What is there now has been kept elsewhere, and may be written over. */
  markKept(): void {
    this.lastKnown = this.fingerprint();
  }

  removeDrafts(): void {
    const target = followLinks(this.path);
    removeDrafts(path.dirname(target), target);
  }

  /** By its contents: a copy may have the same size and date as ours, and a mere touch changes nothing. */
  private fingerprint(): string | undefined {
    const size = fs.statSync(this.path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    return size > TOO_BIG_TO_READ
      ? String(size)
      : hash(
          'sha1',
          whenFree(() => fs.readFileSync(this.path)),
        );
  }
}
