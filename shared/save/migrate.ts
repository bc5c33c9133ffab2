import { addCareer } from './migrations/1-to-2-add-career';

export type SaveData = Record<string, unknown>;

/** The first takes format 1 to 2, the next 2 to 3. A released migration is never edited. */
const MIGRATIONS: ((save: SaveData) => SaveData)[] = [addCareer];

export const SAVE_VERSION = MIGRATIONS.length + 1;

export function migrate(save: SaveData, fromVersion: number): SaveData {
  return MIGRATIONS.slice(fromVersion - 1).reduce((older, step) => step(older), save);
}
