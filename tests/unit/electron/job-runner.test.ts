import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { GameHost } from '../../../electron/game-host';
import { answerAboutTown, seatWorkers } from '../../../electron/town-searches';
import { IDLE_LIFETIME, JobRunner } from '../../../electron/worker/job-runner';
import { askTown } from '../../../shared/game/queries';
import { findBestSeating } from '../../../shared/town/assignment/best';
import { act, busyGame, START } from '../game/games';
import { scratchStore } from './scratch-store';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
const script = path.join(folder, 'worker.cjs');

beforeAll(async () => {
  const lib = { entry: 'electron/worker/worker.ts', formats: ['cjs'], fileName: () => 'worker.cjs' };
  await build({
    configFile: false,
    logLevel: 'error',
    build: { outDir: folder, lib, rolldownOptions: { external: /^node:/ } },
  });
}, 60_000);
afterAll(() => fs.rmSync(folder, { recursive: true }));

let posted;
/** The threads that have been given work, in order. */
const threads = () => [...new Set(posted.mock.contexts)];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  posted = vi.spyOn(Worker.prototype, 'postMessage');
});
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A Town with a Garage, and its one worker on the bench. */
function benchedGame() {
  const game = busyGame();
  act(game, 'town', { type: 'bench', worker: game.career.town.workers[0].id });
  return game;
}

function start(file = script) {
  const { store, log } = scratchStore();
  store.write(benchedGame());
  const host = new GameHost({ now: () => START, store, log });
  const town = () => host.current().career.town;
  const move = (x) => host.command({ place: 'town', action: { type: 'move', id: 1, x, y: 0 } });
  return { host, log, town, move, jobs: new JobRunner(file, log) };
}

describe('the worker', () => {
  it('answers each of several questions as main would have', async () => {
    const { host, jobs } = start();
    const queries = [
      { type: 'lotsToPlace', building: 'garage' },
      { type: 'lotsToMove', id: 1 },
    ];
    const answers = await Promise.all(queries.map(async (query) => answerAboutTown(host, jobs, query)));
    expect(answers).toEqual(queries.map((query) => askTown(host.current(), query)));
    expect(posted).toHaveBeenCalledTimes(2);
  });

  it('passes on a refusal, and tells a bug from one', async () => {
    const { jobs, town, log } = start();
    const visit = { town: town(), query: { type: 'visit', id: '0123456789abcdef' } };
    await expect(jobs.run('askTown', visit)).rejects.toMatchObject({ name: 'Refusal', id: 'noSuchFriend' });
    expect(log.error).not.toHaveBeenCalled();
    await expect(jobs.run('findBestSeating', null)).rejects.toMatchObject({ id: 'jobFailed' });
    expect(log.error).toHaveBeenCalledWith(expect.any(String), expect.any(TypeError));
  });

  it('stays for the next job, ends when left idle, and comes back', async () => {
    const { jobs, town } = start();
    const searchThenRest = async (ms) => {
      await jobs.run('findBestSeating', town());
      vi.advanceTimersByTime(ms);
    };
    await searchThenRest(IDLE_LIFETIME - 1);
    await searchThenRest(IDLE_LIFETIME);
    expect(threads()).toHaveLength(1);
    await new Promise((resolve) => threads()[0].once('exit', resolve));
    await searchThenRest(0);
    expect(threads()).toHaveLength(2);
  });

  it('fails all that it was given when it dies, and is replaced', async () => {
    const { jobs, town } = start();
    const lost = Promise.allSettled([
      jobs.run('findBestSeating', town()),
      jobs.run('findBestSeating', town()),
    ]);
    await threads()[0].terminate();
    expect(await lost).toMatchObject([{ reason: { id: 'jobFailed' } }, { reason: { id: 'jobFailed' } }]);
    expect(await jobs.run('findBestSeating', town())).toEqual(findBestSeating(town()));
  });

  it('changes nothing when it cannot start', async () => {
    const { host, jobs, town, log } = start(path.join(folder, 'missing.cjs'));
    const before = structuredClone(town());
    await expect(seatWorkers(host, jobs, 'findBestSeating')).rejects.toMatchObject({ id: 'jobFailed' });
    expect(town()).toEqual(before);
    expect(log.error).toHaveBeenCalledOnce();
  });
});

describe('seating the workers', () => {
  it.each([
    ['assignBest', 'findBestSeating'],
    ['seatBench', 'findBenchSeating'],
  ])('leaves the game as a plain %s does', async (type, job) => {
    const { host, jobs } = start();
    const expected = start().host;
    expected.command({ place: 'town', action: { type } });
    await seatWorkers(host, jobs, job);
    const lineage = { ...expected.lineage, latest: { sitting: expect.any(String), actions: 1 } };
    expect(host.current()).toEqual({ ...expected.current(), lineage });
  });

  it('searches again if a building moves meanwhile, and keeps the move', async () => {
    const { host, jobs, town, move } = start();
    const assigned = seatWorkers(host, jobs, 'findBestSeating');
    move(0);
    await assigned;
    expect(posted).toHaveBeenCalledTimes(2);
    expect(town().buildings).toMatchObject([{ x: 0, y: 0, workers: expect.arrayContaining([1]) }]);
  });

  it('gives up on a Town that never keeps still', async () => {
    const { host, town, move } = start();
    const interrupted = {
      async run(_name, copy) {
        const seating = findBestSeating(copy);
        move(town().buildings[0].x === 0 ? 1 : 0);
        return seating;
      },
    };
    await expect(seatWorkers(host, interrupted, 'findBestSeating')).rejects.toMatchObject({
      id: 'townKeptChanging',
    });
    expect(town().buildings[0].workers).not.toContain(1);
  });

  it('is refused if the player has gone over to Classic meanwhile', async () => {
    const { host, jobs } = start();
    const assigned = seatWorkers(host, jobs, 'findBestSeating');
    host.command({ place: 'game', action: { type: 'switchRules', to: 'classic' } });
    await expect(assigned).rejects.toMatchObject({ id: 'notInClassic' });
  });
});
