import { expect, it } from 'vitest';
import { decodeText } from '../../../electron/decode-text';
import { packParcel } from '../../../shared/basics/parcel';
import { newRandom, randomChoice, randomInteger } from '../../../shared/basics/random';
import { Refusal } from '../../../shared/basics/refusal';
import { HOUR } from '../../../shared/basics/time';
import { PLACES } from '../../../shared/game/content/places';
import { viewGame } from '../../../shared/game/view';
import { toSave } from '../../../shared/save/format';
import { readImport, readSave } from '../../../shared/save/read';
import { say } from '../english';
import { wait } from '../game/games';
import { FIXTURES } from './fixtures';

const MUTATIONS = 10_000;
const ODD_VALUES = [
  null,
  true,
  0,
  1,
  -1,
  0.5,
  1e8,
  2 ** 32,
  Number.MAX_SAFE_INTEGER,
  1e308,
  '',
  'NaN',
  '-5',
  '0x10',
  '0',
  '1e9999999',
  '1e-9999999',
  '1e10000000',
  '99e9999999',
  '__proto__',
  [],
  [[]],
  {},
  'x'.repeat(1000),
];

const random = newRandom(3);
const upTo = (length) => randomInteger(random, 0, Math.max(0, length - 1));

/** What a disk, an editor or a careless paste does to a file. */
function mutateBytes(text) {
  const bytes = Buffer.from(text);
  const [at, length] = [upTo(bytes.length), 1 + upTo(40)];
  return randomChoice(random, [
    () => bytes.subarray(0, at),
    () => bytes.subarray(at),
    () => bytes.fill(0, at, Math.min(bytes.length, at + length)),
    () => bytes.fill(upTo(256), at, at + 1),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + length)]),
    () => Buffer.concat([bytes.subarray(0, at + length), bytes.subarray(at)]),
  ])();
}

/** What a person does: one value, anywhere in the save, is dropped, doubled or replaced. */
function mutateValue(text) {
  const save = JSON.parse(text);
  let [parent, key] = [save, randomChoice(random, Object.keys(save), (name) => (name === 'career' ? 20 : 1))];
  while (Object.keys(Object(parent[key])).length > 0 && typeof parent[key] === 'object' && upTo(12) > 0) {
    [parent, key] = [parent[key], randomChoice(random, Object.keys(parent[key]))];
  }
  const roll = upTo(8);
  if (roll === 0) delete parent[key];
  else if (roll === 1 && Array.isArray(parent)) parent.push(parent[key]);
  else parent[key] = randomChoice(random, ODD_VALUES);
  return save;
}

it('answers 10,000 mutated files with a playable game or a clear refusal', () => {
  const outcomes = { opened: 0, refused: 0 };
  const makers = [
    (text) => [readSave, mutateBytes(text)],
    (text) => [readImport, mutateBytes(packParcel('save', JSON.parse(text)))],
    (text) => [readSave, Buffer.from(JSON.stringify(mutateValue(text)))],
    (text) => [readImport, Buffer.from(packParcel('save', mutateValue(text)))],
  ];
  for (let index = 0; index < MUTATIONS; index++) {
    const { text } = randomChoice(random, FIXTURES, ({ version }) => version ** 3);
    const [read, bytes] = makers[index % makers.length](JSON.stringify(JSON.parse(text)));
    let game;
    try {
      game = read(decodeText(bytes));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(say(error.reason)).toMatch(/^[A-Z].{15,300}\.$/s);
      outcomes.refused += 1;
      continue;
    }
    // Valid means more than parsed: it can be played on, shown and saved again.
    wait(game, HOUR);
    for (const place of PLACES) viewGame(game, place);
    toSave(game);
    outcomes.opened += 1;
  }
  expect(outcomes.opened).toBeGreaterThan(MUTATIONS / 50);
  expect(outcomes.refused).toBeGreaterThan(MUTATIONS / 2);
});
