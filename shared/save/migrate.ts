import { addCareer } from './migrations/1-to-2-add-career';
import { reshapeForLongGame } from './migrations/2-to-3-long-game';
import type { Fields } from './migrations/reshape';

/** The first takes format 1 to 2, the next 2 to 3. A released migration is never edited. */
const MIGRATIONS: ((save: Fields) => Fields)[] = [addCareer, reshapeForLongGame];

export const SAVE_VERSION = MIGRATIONS.length + 1;

export function migrate(save: Fields, fromVersion: number): Fields {
  return MIGRATIONS.slice(fromVersion - 1).reduce((older, step) => step(older), save);
}
