import { describe, expect, it } from 'vitest';
import { packParcel, unpackParcel } from '../../../shared/basics/parcel';
import { townSchema } from '../../../shared/town/state';
import { townName } from '../../../shared/town/words/names';
import { testTown } from './test-town';

const FAMILY = '👨‍👩‍👧‍👦';
const UNSEEN = ['\u200B\u200B', '\u2060 \uFEFF', '\u3164', '\u2800', '\u0301', '\u202E\u200D', '\uFE0F'];

function named(name) {
  const game = testTown({ seed: 2 });
  game.send({ type: 'rename', name });
  return game;
}

const postcardOf = (game) => unpackParcel('postcard', game.ask({ type: 'postcard' }));

function nameReceived(postcard) {
  const game = testTown();
  game.send({ type: 'addPostcard', text: packParcel('postcard', postcard) });
  return townName(townSchema.parse(game.town).friends[0]);
}

describe('a town’s name', () => {
  it.each(['🍩', FAMILY, '👩🏻‍❤️‍💋‍👨🏿', '🇬🇧', 'e\u0301', '𠮷'])('may be 30 of %s, but not 31', (character) => {
    const name = character.repeat(30);
    const game = named(name);
    expect(townSchema.parse(game.town).name).toBe(name);
    expect(nameReceived(postcardOf(game))).toBe(name);
    game.expectRefusal({ type: 'rename', name: name + character }, 'longTownName');
  });

  it.each(UNSEEN)('cannot be %j, which nobody can see', (name) => {
    testTown().expectRefusal({ type: 'rename', name }, 'emptyTownName');
  });

  it('cannot hide any amount of text in one character', () => {
    testTown().expectRefusal({ type: 'rename', name: `a${'\u0301'.repeat(500)}` }, 'longTownName');
  });

  it('cannot turn round the sentence that it stands in', () => {
    expect(named('\u202EJam').town.name).toBe('Jam');
    expect(nameReceived({ ...postcardOf(named('Jam')), name: '\u202EJam' })).toBe('Jam');
  });

  it.each(UNSEEN)('that was saved or sent as %j still opens, under a name that can be seen', (name) => {
    const standIn = { phrase: 'message' };
    expect(townName(townSchema.parse({ ...testTown().town, name }))).toMatchObject(standIn);
    expect(nameReceived({ ...postcardOf(named('Jam')), name })).toMatchObject(standIn);
  });

  it('is cut short on a postcard, between characters', () => {
    expect(postcardOf(named(FAMILY.repeat(3)))).toMatchObject({ name: `${FAMILY.repeat(2)}…` });
    expect(postcardOf(named('🍩'.repeat(15)))).toMatchObject({ name: '🍩'.repeat(15) });
  });
});
