import CRC32 from 'crc-32';
import * as z from 'zod';
import { refuseOversized, unpackParcel } from '../basics/parcel';
import { parseOrRefuse } from '../basics/parse';
import { Refusal } from '../basics/refusal';
import { cafeSchema } from '../cafe/state';
import { gameSchema, newCareer, type Game } from '../game/state';
import { newLineage, type Lineage } from '../sync/lineage';
import { msg } from '../text/phrase';
import { settleWorkers } from '../town/scoring/settle';
import { migrate, SAVE_VERSION } from './migrate';

/** Unlike a damaged save, this one is sound, and must be left exactly as it is. */
export class NewerSave extends Refusal {}

const versionedSchema = z.looseObject({ saveVersion: z.int().positive() });

const holdsCafeSchema = z.looseObject({ career: z.looseObject({ cafe: z.looseObject({}) }) });
const saveSchema = gameSchema.extend({ career: gameSchema.shape.career.nullable() });

/** The game in the text of a save.json, or a Refusal that names what is wrong with it. */
export function readSave(text: string, onShiftAbandoned?: () => void): Game {
  refuseOversized('save', text.length);
  if (/^[\s\0]*$/.test(text)) throw new Refusal('empty', msg('This saved game is empty.'));
  return openSave(parseJson(text.trim()), onShiftAbandoned);
}

/** The game in an export or a save.json, however untidily it was pasted. */
export function readImport(text: string, onShiftAbandoned?: () => void): Game {
  refuseOversized('save', text.length);
  const isJson = /["“”]saveVersion["“”]/.test(text) || /^\s*[{[]\s*"/.test(text);
  if (!isJson) return openSave(unpackParcel('save', text), onShiftAbandoned);
  return readSave(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1) || text, onShiftAbandoned);
}

function parseJson(text: string): unknown {
  let position: string | undefined;
  // Curly quotes are straightened only as a last resort: a town's name may hold real ones.
  for (const candidate of [text, text.replace(/[“”]/g, '"').replaceAll('\u00a0', ' ')]) {
    try {
      return JSON.parse(candidate);
    } catch (error) {
      position ??= / at position (\d+)/.exec(String(error))?.[1];
    }
  }
  if (position === undefined)
    throw new Refusal('cutShort', msg('This saved game is cut short or damaged: it stops being valid JSON.'));
  const lines = text.slice(0, Number(position)).split('\n');
  throw new Refusal(
    'cutShort',
    msg(
      'This saved game is cut short or damaged: it stops being valid JSON at line {line}, column {column}.',
      { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 },
    ),
  );
}

/** The game in a save's JSON, of any version. */
export function openSave(data: unknown, onShiftAbandoned?: () => void): Game {
  const { data: save } = versionedSchema.safeParse(data);
  if (!save)
    throw new Refusal(
      'notOurs',
      msg('This is not a Donut Maker Clicker saved game: its “{field}” is missing or not a number.', {
        field: 'saveVersion',
      }),
    );
  if (save.saveVersion > SAVE_VERSION) {
    throw new NewerSave(
      'newerSave',
      msg('This saved game comes from a newer version of Donut Maker Clicker. Update the game to open it.'),
    );
  }
  const migrated = { ...migrate(save, save.saveVersion), lineage: save.lineage ?? firstLineage(save) };
  const mended = withoutUnfitShift(migrated);
  const game = parseOrRefuse(
    saveSchema,
    mended ?? migrated,
    'impossibleSave',
    msg('This saved game holds something impossible ({fault}).'),
  );
  if (mended) onShiftAbandoned?.();
  const career = game.career ?? newCareer(game.random);
  // An update may also have changed which slots a building has.
  career.town.buildings = settleWorkers(career.town.buildings);
  return { ...game, career };
}

/** All the play in a save from before lineages is one action, named by the save, so that two copies of it are one game. */
function firstLineage(save: object): Lineage {
  return newLineage((CRC32.str(JSON.stringify(save)) >>> 0).toString(36), 1);
}

/**
 * A shift is checked against the floor plan, the clock and the menu. If an update has changed those
 * under it, the shift is abandoned: that costs two minutes, where refusing the save would cost months.
 */
function withoutUnfitShift(data: unknown): object | undefined {
  const { data: save } = holdsCafeSchema.safeParse(data);
  if (!save || cafeSchema.safeParse(save.career.cafe).success) return undefined;
  save.career.cafe.shift = null;
  return save;
}
