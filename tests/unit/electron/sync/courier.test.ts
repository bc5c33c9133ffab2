import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Courier } from '../../../../electron/sync/courier';
import { SECOND } from '../../../../shared/basics/time';

const children = vi.hoisted(() => []);

vi.mock('electron', () => ({
  utilityProcess: {
    fork() {
      children.push(Object.assign(new EventEmitter(), { postMessage: vi.fn(), kill: vi.fn() }));
      return children.at(-1);
    },
  },
}));

beforeEach(() => {
  children.length = 0;
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

const outcomeOf = (errand) => errand.catch(({ code }) => code);

it('gives each errand its own answer, in any order, and lets the process go once it is idle', async () => {
  const { errands } = new Courier('runner');
  const outcomes = [errands.sizeOf('a'), errands.sizeOf('b')].map(outcomeOf);
  const [child] = children;
  const [[a], [b]] = child.postMessage.mock.calls;
  for (const message of ['ready', { id: b.id, code: 'ENOENT' }, { id: a.id, result: 7 }])
    child.emit('message', message);
  expect(await Promise.all(outcomes)).toEqual([7, 'ENOENT']);
  expect(child.kill).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(SECOND);
  expect([children.length, child.kill.mock.calls.length]).toEqual([1, 1]);
});

it.each([
  ['hangs', (child) => child.emit('message', 'ready')],
  ['never starts', () => {}],
  ['dies', (child) => child.emit('exit', 1)],
])('gives up on a process that %s, and takes another for the next errand', async (_, happen) => {
  const { errands } = new Courier('runner');
  const outcome = outcomeOf(errands.list('folder'));
  happen(children[0]);
  await vi.advanceTimersByTimeAsync(21 * SECOND);
  expect(await outcome).toBe('ETIMEDOUT');
  void outcomeOf(errands.list('folder'));
  expect(children).toHaveLength(2);
});
