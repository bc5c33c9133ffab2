import { expect, it } from 'vitest';
import { on, withListeners } from '../../../shared/game/listeners';
import { busyGame } from './games';

const shiftEnded = (stars) => (emit) =>
  emit({ place: 'cafe', event: { type: 'shiftEnded', stars, coins: 0 } });
const typesOf = (events) => events.map(({ event }) => event.type);

it.each([
  [0, 0],
  [1, 1],
  [3, 1],
])('makes a shift with %i stars %i round of the Town', (stars, rounds) => {
  const { career } = busyGame();
  withListeners(career, shiftEnded(stars));
  expect(career.town.rounds).toBe(rounds);
});

it('tells a listener only of its own event, once the change is complete', () => {
  const { career } = busyGame();
  const heard = [];
  const listener = on('cafe', 'bought', ({ coins }, { ware }) => heard.push([ware, coins]));
  const change = (emit) => {
    emit({ place: 'kitchen', event: { type: 'bought', item: 'fryer', quantity: 1 } });
    emit({ place: 'cafe', event: { type: 'bought', ware: 'tray' } });
    career.coins = 7;
  };
  withListeners(career, change, [listener]);
  expect(heard).toEqual([['tray', 7]]);
});

it('lets one listener hear what another set off', () => {
  const ring = on('cafe', 'shiftEnded', (_career, _event, emit) =>
    emit({ place: 'cafe', event: { type: 'doorBell' } }),
  );
  const answer = on('cafe', 'doorBell', (_career, _event, emit) =>
    emit({ place: 'kitchen', event: { type: 'goldenAppeared' } }),
  );
  const events = withListeners(busyGame().career, shiftEnded(1), [answer, ring]);
  expect(typesOf(events)).toEqual(['shiftEnded', 'doorBell', 'goldenAppeared']);
});
