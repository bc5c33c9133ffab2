import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { electronPath } from '../../../build/launcher/runtime.js';
import { newRandom, randomChoice, randomInteger, randomSeed, shuffled } from '../../../shared/basics/random';
import { MINUTE, SECOND } from '../../../shared/basics/time';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { toSave } from '../../../shared/save/format';
import { SURPRISE_IDS } from '../../../shared/surprises/content/surprises';
import { KINDS } from '../../unit/any-play/kinds';
import { RandomPlayer, withEverySystem } from '../../unit/any-play/player';
import { LATE_STARTS } from '../../unit/any-play/starts';
import { gameArguments, SURROUNDINGS } from '../support/app';
import { savedGame, writeGame } from '../support/saves';
import { expect, test } from '../support/test';

const STARTS = Object.values(LATE_STARTS);
/** `KILLS=100` makes a longer run. */
const KILLS_EACH = Math.ceil(Number(process.env.KILLS ?? 16) / STARTS.length);
const SEED = Number(process.env.SEED ?? 1);

const MOST_LOST = 2 * SECOND;
const LONGEST_SITTING = 3 * SECOND;
const PAUSE = 50;
/** Played before any kill is timed, since a page that is still opening answers slowly. */
const FIRST_STEPS = 12;

// A shift is left out, since the page would play it on in its own time.
const KINDS_BY_PLACE = [
  ...SYSTEM_IDS.map((id) => KINDS.filter((kind) => kind.startsWith(id) && kind !== 'weeks playDay')),
  ['kitchen click', 'kitchen buy', 'kitchen retire'],
].filter((kinds) => kinds.length > 0);

/** All that the steps settle. The page dismisses hints by itself. */
function outcomeOf(game) {
  const { advancedTo, career } = toSave(game);
  return { advancedTo, career: { ...career, hintsSeen: [] } };
}

/** Plays ahead of the real game. Each step is a command or a move of the clock, with the game that it leads to. */
function* randomSteps(game, seed) {
  const steps = [];
  const player = new RandomPlayer(game, seed, (step) => steps.push({ step, outcome: outcomeOf(game) }));
  for (;;)
    for (const kinds of shuffled(player.random, KINDS_BY_PLACE)) {
      player.goFor(randomChoice(player.random, kinds));
      yield* steps.splice(0);
    }
}

/** Kills the game after so many milliseconds of play, or with 'mid-write' as it starts to save. Returns the steps' times. */
async function playUntilKilled(folder, frozenAt, steps, moment) {
  const scripts = [SURROUNDINGS, path.join(import.meta.dirname, 'tireless-player.cjs')];
  const playFile = `${folder}-play.json`;
  fs.writeFileSync(playFile, JSON.stringify({ steps, pause: PAUSE }));
  const game = spawn(electronPath(), [...scripts.flatMap((file) => ['-r', file]), ...gameArguments(folder)], {
    env: { ...process.env, TEST_SURROUNDINGS: JSON.stringify({ frozenAt }), TEST_PLAY: playFile },
    stdio: ['ignore', 'pipe', 'ignore'],
    // Only a guard against hangs.
    timeout: 2 * MINUTE,
  });
  const played = [];
  // Windows aborts a watch on a short path, such as RUNNER~1.
  const watcher = fs.watch(fs.realpathSync.native(folder), (_, name) => {
    if (moment === 'mid-write' && played.length >= FIRST_STEPS && name?.startsWith('save.'))
      game.kill('SIGKILL');
  });
  createInterface(game.stdout).on('line', (line) => {
    if (!line.startsWith('played ')) return;
    played.push(JSON.parse(line.slice('played '.length)));
    if (played.length < FIRST_STEPS) return;
    const hasCome = moment !== 'mid-write' && played.at(-1).sentAt - played[FIRST_STEPS - 1].sentAt >= moment;
    if (hasCome || played.length === steps.length) game.kill('SIGKILL');
  });
  const [, signal] = await once(game, 'close');
  watcher.close();
  expect(signal).toBe('SIGKILL');
  expect(played.flatMap(({ reason }) => reason ?? [])).toEqual([]);
  return played;
}

/** One save folder, and the play that is still to reach it. */
class KilledGame {
  ahead = [];

  constructor(folder, game, seed) {
    // Or the page would find those of the dates that the clock passes.
    game.career.surprises = [...SURPRISE_IDS];
    fs.mkdirSync(folder);
    writeGame(folder, game);
    this.folder = folder;
    this.saved = outcomeOf(game);
    this.toCome = randomSteps(game, seed);
  }

  thinkAhead() {
    while (this.ahead.length <= FIRST_STEPS + LONGEST_SITTING / PAUSE)
      this.ahead.push(this.toCome.next().value);
  }

  async play(moment) {
    const steps = this.ahead.map(({ step }) => step);
    this.played = await playUntilKilled(this.folder, this.saved.advancedTo, steps, moment);
  }

  check() {
    const { folder, ahead, played } = this;
    // By the game's own clock, so that a slow machine is not taken for a lost action.
    const dueBy = played.at(-1).sentAt - MOST_LOST;
    const due =
      1 + played.findLastIndex(({ answeredAt }, index) => ahead[index].step.command && answeredAt <= dueBy);
    // The step that was under way may have been saved too.
    const outcomes = [this.saved, ...ahead.slice(0, played.length + 1).map(({ outcome }) => outcome)];
    this.saved = outcomeOf(savedGame(folder));
    const kept = outcomes.findLastIndex((outcome) => isDeepStrictEqual(outcome, this.saved));
    expect(this.saved, 'the game after one of the steps').toEqual(outcomes.at(kept));
    expect(kept).toBeGreaterThanOrEqual(due);
    expect(fs.readdirSync(folder).filter((name) => name.includes('damaged'))).toEqual([]);
    ahead.splice(0, kept);
  }
}

test('after a kill in any system the save is the whole game of a moment at most 2 s before', async ({
  folder,
}) => {
  test.setTimeout((KILLS_EACH + 1) * MINUTE);
  const random = newRandom(SEED);
  const games = STARTS.map(
    (start, index) =>
      new KilledGame(path.join(folder, `game-${index}`), withEverySystem(start()), randomSeed(random)),
  );
  // In step with each other, since working on one game's play would hold up another's kill.
  for (let kill = 0; kill < KILLS_EACH; kill++) {
    const drawMoment = () =>
      kill % 2 ? 'mid-write' : randomInteger(random, kill ? 0 : MOST_LOST, LONGEST_SITTING);
    for (const game of games) game.thinkAhead();
    await Promise.all(games.map((game) => game.play(drawMoment())));
    for (const game of games) game.check();
  }
});
