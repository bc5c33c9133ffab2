import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { decodeText } from '../decode-text';
import type { Log } from '../log';
import { randomId } from '../random-id';
import type { WriteJson } from '../saves/write-json';

const storedSchema = z.object({ id: z.string().regex(/^[0-9a-f]{12}$/), home: z.string() });

/** computer.json: the id that names this computer's file in the sync folder. It is made when first needed. */
export class Computer {
  readonly name = os.hostname().replace(/\.local$/, '');
  private readonly file: string;
  private known: string | undefined;

  constructor(
    private readonly folder: string,
    private readonly writeJson: WriteJson,
    private readonly log: Log,
  ) {
    this.file = path.join(folder, 'computer.json');
  }

  get id(): string {
    return (this.known ??= this.read() ?? this.takeNewId());
  }

  /** The id holds for this run even if it cannot be written. */
  takeNewId(): string {
    this.known = randomId();
    try {
      this.writeJson(this.file, { id: this.known, home: this.home() });
    } catch (error) {
      this.log.error('computer.json was not written:', error);
    }
    return this.known;
  }

  /** An id that was made elsewhere came with a copy of the folder, and is still in use there. */
  private read(): string | undefined {
    try {
      const { id, home } = storedSchema.parse(JSON.parse(decodeText(fs.readFileSync(this.file))));
      return home === this.home() ? id : undefined;
    } catch {
      return undefined;
    }
  }

  private home(): string {
    // A Mac's name changes with its network.
    const machine = process.platform === 'darwin' ? fs.statSync(this.folder).ino : os.hostname();
    return `${machine}:${this.folder}`;
  }
}
