import fs from 'node:fs';
import path from 'node:path';
import type { Game } from '../../shared/game/state';
import { syncFileName, writeSyncFile } from '../../shared/sync/file';
import { newLineage } from '../../shared/sync/lineage';
import { questionIdOf } from '../../shared/sync/question';

const RIVAL = newLineage('rival', 1);

export const takeRival = () => ({ id: questionIdOf(RIVAL), keep: 'theirs' as const });

/** Makes a sync folder in `parent` that holds `game` as another Career, and gives its path. */
export function folderWithRival(parent: string, game: Game, computer = 'Laptop'): string {
  const folder = fs.mkdtempSync(path.join(parent, 'sync-'));
  const text = writeSyncFile({ ...game, lineage: RIVAL }, computer);
  fs.writeFileSync(path.join(folder, syncFileName('0123456789ab')), text);
  return folder;
}
