import { expect, test } from 'vitest';
import { createRemarks } from '../../../renderer/cafe/remarks';
import { weekShift } from './week-shift';

/** Plays a shift a step at a time, and keeps the English of what is remarked on. */
function listening(twists, setting?) {
  const game = weekShift(twists, setting);
  const heard = [];
  const remarksOn = createRemarks();
  function listen(steps, input?) {
    for (let step = 0; step < steps; step++) {
      game.step(1, step === 0 || !input?.click ? input : {});
      heard.push(...remarksOn(game.view()).map(({ source }) => source));
    }
  }
  return { ...game, heard, listen };
}

test('somebody who must be asked is announced once, as they sit down', () => {
  const { listen, heard, shift } = listening(['table-numbers']);
  while (shift.customers[0]?.phase !== 'waiting') listen(1);
  listen(10);
  expect(heard).toEqual(['{customer}, {table}, is ready to order']);
});

test.each([
  [false, ['{customer}, {table}, is about to leave']],
  [true, []],
])('a customer who turns cross is warned of, unless nobody walks out (relaxed: %s)', (relaxed, expected) => {
  const { listen, heard, seat, shiftView } = listening([], { owned: { relaxed } });
  const customer = seat(0, ['donut']);
  while (shiftView().customers[0].patience > 0.29) customer.patience -= 10;
  listen(150);
  expect(heard).toEqual(expected);
});

test('a player at the keys is told where they have stopped, and one who clicked is not', () => {
  const { listen, heard } = listening([]);
  listen(60, { click: { type: 'counter', dish: 'cake' } });
  expect(heard).toEqual([]);
  listen(5, { x: -1 });
  listen(5);
  expect(heard).toEqual(['At the counter: {dish}']);
});
