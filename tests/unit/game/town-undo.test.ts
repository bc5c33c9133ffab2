import { expect, it } from 'vitest';
import { meet } from '../../../shared/game/introductions';
import { askTown } from '../../../shared/game/queries';
import { newGame } from '../../../shared/game/state';
import { prestigeForLevel } from '../../../shared/town/levels';
import { act, reloaded, START } from './games';

/** Granny Mabel has asked for a home beside a Market Stall, and has moved into a House on A1. */
function grannyAtHome() {
  const game = newGame(START, 1);
  const { career } = game;
  for (const system of ['recipes', 'regulars']) meet(career, system);
  career.regulars.chaptersRead = { granny: 2 };
  career.coins = 1e6;
  career.town.prestige = prestigeForLevel(9);
  career.town.buildings = [1, 2].map((id) => ({ id, type: 'house', x: 0, y: (id - 1) * 5, workers: [] }));
  const moveIn = (building) => act(game, 'regulars', { type: 'moveIn', who: 'granny', building });
  const send = (action) => act(game, 'town', action);
  moveIn(1);
  function undo() {
    const { coins } = career;
    send({ type: 'undo' });
    return career.coins - coins;
  }
  return { game, career, moveIn, send, undo, home: () => career.regulars.homes.granny };
}

it.each([
  [{ type: 'sell', id: 1 }, undefined],
  [{ type: 'replace', id: 1, building: 'office' }, undefined],
  [{ type: 'replace', id: 1, building: 'apartment' }, 1],
])('%j does to a resident what its preview says, and undo puts them back', (plan, homeAfter) => {
  const { game, send, home } = grannyAtHome();
  const { residents } = askTown(game, { type: 'preview', plan });
  expect(residents.map(({ after }) => after.home)).toEqual(homeAfter ? [] : [null]);
  send(plan);
  expect(home()).toBe(homeAfter);
  const reopened = reloaded(game);
  act(reopened, 'town', { type: 'undo' });
  expect(reopened.career.regulars.homes).toEqual({ granny: 1 });
});

it('leaves a resident who has moved since where they are', () => {
  const { send, moveIn, undo, home } = grannyAtHome();
  send({ type: 'sell', id: 1 });
  moveIn(2);
  undo();
  expect(home()).toBe(2);
});

it('does not hand a home that was unbuilt to the next building', () => {
  const { send, moveIn, undo, home } = grannyAtHome();
  send({ type: 'place', building: 'house', x: 3, y: 3 });
  moveIn(3);
  expect(undo()).toBe(1000);
  send({ type: 'place', building: 'house', x: 4, y: 4 });
  expect(home()).toBeUndefined();
});

it('gives only the sale price for the building that met a request, which stays met, as achievements stay earned', () => {
  const { career, send, undo } = grannyAtHome();
  send({ type: 'place', building: 'office', x: 1, y: 1 });
  const { coins } = career;
  send({ type: 'place', building: 'market-stall', x: 1, y: 0 });
  const [price, earned] = [coins - career.coins, [...career.achievements]];
  expect([undo(), undo()]).toEqual([price / 2, 500]);
  expect(career.regulars.requestsMet).toEqual(['granny']);
  expect(career.achievements).toEqual([...earned, 'second-thoughts']);
});
