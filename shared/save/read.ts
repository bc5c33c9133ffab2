import * as z from 'zod';
import { refuseOversized, unpackParcel } from '../basics/parcel';
import { parseOrRefuse } from '../basics/parse';
import { Refusal } from '../basics/refusal';
import { cafeSchema } from '../cafe/state';
import { gameSchema, newCareer, type Game } from '../game/state';
import { settleWorkers } from '../town/scoring/settle';
import { migrate, SAVE_VERSION } from './migrate';

/** Unlike a damaged save, this one is sound, and must be left exactly as it is. */
export class NewerSave extends Refusal {}

const versionedSchema = z.looseObject({ saveVersion: z.int().positive() });

// A shift is checked against the floor plan, the clock and the menu. If an update has changed those
// under it, the shift is abandoned: that costs two minutes, where refusing the save would cost months.
const lenientCafeSchema = cafeSchema.safeExtend({ shift: cafeSchema.shape.shift.catch(null) });
const saveSchema = gameSchema.extend({
  career: gameSchema.shape.career.extend({ cafe: lenientCafeSchema }).nullable(),
});

/** The game in the text of a save.json, or a Refusal that names what is wrong with it. */
export function readSave(text: string): Game {
  refuseOversized('save', text.length);
  if (/^[\s\0]*$/.test(text)) throw new Refusal('This saved game is empty.');
  return openSave(parseJson(text.trim()));
}

/** The game in an export or a save.json, however untidily it was pasted. */
export function readImport(text: string): Game {
  refuseOversized('save', text.length);
  const isJson = /["“”]saveVersion["“”]/.test(text) || /^\s*[{[]\s*"/.test(text);
  if (!isJson) return openSave(unpackParcel('save', text));
  return readSave(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1) || text);
}

function parseJson(text: string): unknown {
  let where = '';
  // Curly quotes are straightened only as a last resort: a town's name may hold real ones.
  for (const candidate of [text, text.replace(/[“”]/g, '"').replaceAll('\u00a0', ' ')]) {
    try {
      return JSON.parse(candidate);
    } catch (error) {
      where ||= / at position \d+( \(line \d+ column \d+\))?/.exec(String(error))?.[0] ?? '';
    }
  }
  throw new Refusal(`This saved game is cut short or damaged: it stops being valid JSON${where}.`);
}

function openSave(data: unknown): Game {
  const { data: save } = versionedSchema.safeParse(data);
  if (!save)
    throw new Refusal(
      'This is not a Donut Maker Clicker saved game: its “saveVersion” is missing or not a number.',
    );
  if (save.saveVersion > SAVE_VERSION) {
    throw new NewerSave(
      'This saved game comes from a newer version of Donut Maker Clicker. Update the game to open it.',
    );
  }
  const game = parseOrRefuse(
    saveSchema,
    migrate(save, save.saveVersion),
    'This saved game holds something impossible',
  );
  const career = game.career ?? newCareer(game.random);
  // An update may also have changed which slots a building has.
  career.town.buildings = settleWorkers(career.town.buildings);
  return { ...game, career };
}
