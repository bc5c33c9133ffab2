import type { SiteId } from '../../branches/content/sites';
import type { CharacterId } from '../../cafe/content/characters';
import type { RecipeId } from '../../recipes/content/recipes';
import type { Line } from '../../regulars/content/story';

/** The ending's shots, and what each can be asked to show. */
export interface Cues {
  moon: 'all';
  shops: SiteId | 'all';
  town: 'door' | 'oldest' | 'all';
  party: CharacterId | 'all';
  cake: RecipeId | 'all';
  accounts: 'all';
  kitchen: 'hatOn' | 'hatOff' | 'empty';
  window: 'dark' | 'lamps' | 'train';
  night: 'still' | 'foot' | 'snoring';
  street: 'sign' | 'pip';
  morning: 'asleep' | 'awake' | 'listening';
}
export type ShotId = keyof Cues;

/** Some lines, and what is seen while they are said. */
export interface Passage<Shot extends ShotId = ShotId> {
  shot: Shot;
  cue: Cues[Shot];
  lines: Line[];
}

export function passage<Shot extends ShotId>(shot: Shot, cue: Cues[Shot], ...lines: Line[]): Passage<Shot> {
  return { shot, cue, lines };
}
