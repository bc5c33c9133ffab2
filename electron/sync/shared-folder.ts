import path from 'node:path';
import { refuseOversized } from '../../shared/basics/parcel';
import type { Game } from '../../shared/game/state';
import {
  faultOf,
  readSyncFile,
  syncFileName,
  syncFilesAmong,
  writeSyncFile,
  type FileFault,
} from '../../shared/sync/file';
import { editionOf } from '../../shared/sync/lineage';
import { positionOf, standingOf, type Position } from '../../shared/sync/standing';
import type { ComputerView } from '../../shared/sync/view';
import { decodeText } from '../decode-text';
import type { Computer } from './computer';
import type { Errands } from './errands';

/** A game that was read whole. It is kept as text, and opened again only if it is wanted. */
export interface Copy extends Position {
  text: string;
  computer: string | null;
  wroteAt: number;
}

interface Entry {
  computerId: string;
  computer: string | null;
  fault: FileFault | null;
  /** While the next version arrives, the last one that was whole. */
  copy: Copy | undefined;
}

/** The files in one sync folder, as they were last seen. It writes only this computer's, and deletes none. */
export class SharedFolder {
  private entries = new Map<string, Entry>();

  constructor(
    readonly path: string,
    private readonly errands: Errands,
    private readonly computer: Pick<Computer, 'id' | 'name' | 'takeNewId'>,
    private readonly ours: () => Game,
  ) {}

  /** This computer's own among them: after a damaged save, it is the one that is further on. */
  get copies(): Copy[] {
    return [...this.entries.values()].flatMap(({ copy }) => copy ?? []);
  }

  /** A row for each, however many conflict copies of its file there are. */
  get computers(): ComputerView[] {
    const rows = new Map<string, ComputerView>();
    const byDate = [...this.entries.values()].sort((a, b) => dateOf(a) - dateOf(b));
    for (const { computerId: id, computer: name, copy, fault } of byDate)
      rows.set(id, { id, isThisOne: id === this.computer.id, name, wroteAt: copy?.wroteAt ?? null, fault });
    return [...rows.values()].sort(
      (a, b) => Number(b.isThisOne) - Number(a.isThisOne) || a.id.localeCompare(b.id),
    );
  }

  get lacksOurGame(): boolean {
    const own = this.entries.get(this.ownName);
    if (!own?.copy || own.fault) return true;
    return editionOf(own.copy.lineage) !== editionOf(this.ours().lineage);
  }

  /** Calls `onEach` as each file comes in, so that one which hangs holds up no other. Throws if there is no folder. */
  async read(onEach: () => void): Promise<void> {
    const listed = await this.list();
    for (const name of this.entries.keys()) if (!listed.has(name)) this.entries.delete(name);
    await Promise.all([...listed].map(([name, id]) => this.readFile(name, id).then(onEach)));
  }

  async write(): Promise<void> {
    if ((await this.list()).has(this.ownName)) await this.readFile(this.ownName, this.computer.id);
    const { id: computerId, name: computer } = this.computer;
    const game = this.ours();
    const copy = copyOf(game, writeSyncFile(game, computer), computer);
    await this.errands.write(path.join(this.path, syncFileName(computerId)), copy.text);
    this.entries.set(syncFileName(computerId), { computerId, computer, fault: null, copy });
  }

  private get ownName(): string {
    return syncFileName(this.computer.id);
  }

  private async list(): Promise<Map<string, string>> {
    // As when the settings came from a computer with another system.
    if (!path.isAbsolute(this.path)) throw Object.assign(new Error('Not a full path'), { code: 'ENOENT' });
    return syncFilesAmong(await this.errands.list(this.path));
  }

  private async readFile(name: string, computerId: string): Promise<void> {
    const entry = { computerId, ...(await this.open(name)) };
    this.entries.set(name, entry);
    if (name === this.ownName && !this.mayWriteOver(entry)) this.computer.takeNewId();
  }

  private async open(name: string): Promise<Omit<Entry, 'computerId'>> {
    const file = path.join(this.path, name);
    const faulty = (fault: FileFault, computer: string | null = null) => {
      const copy = fault === 'arriving' ? this.entries.get(name)?.copy : undefined;
      return { fault, copy, computer: computer ?? copy?.computer ?? null };
    };
    try {
      refuseOversized('save', await this.errands.sizeOf(file));
      const text = decodeText(await this.errands.read(file));
      const known = this.entries.get(name)?.copy;
      if (known?.text === text) return { fault: null, copy: known, computer: known.computer };
      const { computer, ...found } = readSyncFile(text);
      if ('fault' in found) return faulty(found.fault, computer);
      return { fault: null, copy: copyOf(found.game, text, computer), computer };
    } catch (error) {
      return faulty(faultOf(error));
    }
  }

  /** Else a twin of this computer wrote it, or this one did before it lost its save. It may be the only copy. */
  private mayWriteOver({ copy }: Entry): boolean {
    return copy !== undefined && standingOf(copy, positionOf(this.ours())) === 'behind';
  }
}

function copyOf(game: Game, text: string, computer: string | null): Copy {
  return { ...positionOf(game), text, computer, wroteAt: game.advancedTo };
}

/** A file from a newer version speaks for its computer, whatever older copies lie beside it. */
function dateOf({ copy, fault }: Entry): number {
  return fault === 'newer' ? Number.MAX_SAFE_INTEGER : (copy?.wroteAt ?? Number.MIN_SAFE_INTEGER);
}
