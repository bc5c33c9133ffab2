import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { advanceGame } from '../../../shared/game/advance';
import { applyCommand } from '../../../shared/game/commands';
import { ignoreEvents } from '../../../shared/game/events';
import { introduceNext } from '../../../shared/game/introductions';
import type { Game } from '../../../shared/game/state';
import { viewGame } from '../../../shared/game/view';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';

const opened = (name: string) => readSave(releasedText(name));

/** The player looks after so long, and has now met these. */
function metAfter(game: Game, ms: number): string[] {
  advanceGame(game, game.advancedTo + ms, ignoreEvents);
  introduceNext(game, ignoreEvents);
  return Object.keys(game.career.metAt);
}

it('has an old save meet the systems in order, ten minutes apart', () => {
  const game = opened('day-180.json');
  expect(metAfter(game, 0)).toEqual(['recipes']);
  expect(metAfter(game, 10 * MINUTE - 1)).toEqual(['recipes']);
  expect(metAfter(game, 1)).toEqual(['recipes', 'regulars']);
});

it('never starts a system afresh over what a save holds of it', () => {
  const game = opened('day-180.json');
  metAfter(game, 0);
  const { recipes } = game.career;
  game.career.metAt = {};
  expect(metAfter(game, 0)).toEqual(['recipes']);
  expect(game.career.recipes).toBe(recipes);
});

it('brings none while the player is away, and only one on their return', () => {
  const game = opened('day-30.json');
  advanceGame(game, game.advancedTo + 30 * DAY, ignoreEvents);
  expect(game.career.metAt).toEqual({});
  expect([metAfter(game, 0), metAfter(game, 0)]).toEqual([['recipes'], ['recipes']]);
});

it('leaves the first hours as they were, with no list of what is ready', () => {
  const game = opened('hour-1.json');
  expect(metAfter(game, HOUR)).toEqual([]);
  expect(viewGame(game, 'kitchen').ready).toBeNull();
  expect(() =>
    applyCommand(game, { place: 'recipes', action: { type: 'wear', recipe: null } }, ignoreEvents),
  ).toRefuse('notMet');
});

it('interrupts neither a shift nor Classic', () => {
  const game = opened('day-30.json');
  applyCommand(game, { place: 'cafe', action: { type: 'startShift', day: 1 } }, ignoreEvents);
  expect(metAfter(game, 0)).toEqual([]);
  applyCommand(game, { place: 'game', action: { type: 'switchRules', to: 'classic' } }, ignoreEvents);
  expect(metAfter(game, 0)).toEqual([]);
});

it('lists what is ready, and where', () => {
  const game = opened('day-3.json');
  metAfter(game, 30 * DAY);
  expect(viewGame(game, 'town').ready).toEqual(
    expect.arrayContaining(
      ['retire', 'golden'].map((id) => expect.objectContaining({ id, place: 'kitchen' })),
    ),
  );
});
