import { renameSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { whenFree } from '../saves/when-free';

/** All that the game ever does in the sync folder. Any of them may never return. */
export const ERRANDS = {
  list: (folder: string): Promise<string[]> => fs.readdir(folder),
  sizeOf: async (file: string): Promise<number> => (await fs.stat(file)).size,
  read: (file: string): Promise<Uint8Array> => fs.readFile(file),

  /** Never makes the folder, which may be on a drive that is unplugged. Services leave a ~….tmp file alone. */
  async write(file: string, text: string): Promise<void> {
    const draft = path.join(path.dirname(file), `~${path.parse(file).name}.tmp`);
    try {
      await fs.writeFile(draft, text, { flush: true });
      whenFree(() => renameSync(draft, file));
    } catch (error) {
      // Only now: once it is renamed, a draft of that name would be a later write's.
      await fs.rm(draft, { force: true });
      throw error;
    }
  },
};
export type Errands = typeof ERRANDS;

export interface Order {
  id: number;
  name: keyof Errands;
  given: string[];
}

export type Reply = { id: number } & ({ result: unknown } | { code: string });
