import * as z from 'zod';
import { packParcel } from '../basics/parcel';
import { gameSchema, type Game } from '../game/state';
import { SAVE_VERSION } from './migrate';

/** A game as it rests in save.json. */
export type Save = { saveVersion: number } & z.input<typeof gameSchema>;

/** Throws if the game is one that could not be read back: a NaN, a negative balance, an unknown id. */
export function toSave(game: Game): Save {
  return { saveVersion: SAVE_VERSION, ...z.encode(gameSchema, game) };
}

export function toExport(game: Game): string {
  return packParcel('save', toSave(game));
}
