import { beforeAll, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { newRandom, randomFraction } from '../../../shared/basics/random';
import { LANDMARK_IDS, type LandmarkId } from '../../../shared/landmarks/content/landmarks';
import { MOST_LIT } from '../../../shared/landmarks/content/stages';
import { HABITS, MOMENTS, playFrom, worthPlayed, type Moment, type Player } from './played';
import { chooseLights } from './player';

const RANDOM_TRIES = 3;
const PLAYERS = Object.keys(HABITS) as Player[];
const ALL_MOMENTS = Object.keys(MOMENTS) as Moment[];

function topThree(score: (id: LandmarkId) => number): LandmarkId[] {
  const ranked = LANDMARK_IDS.map((id) => ({ id, score: score(id) })).sort((a, b) => b.score - a.score);
  return LANDMARK_IDS.filter((id) => ranked.slice(0, MOST_LIT).some((one) => one.id === id));
}

/** `best` did best when each was lit alone. The figures are factors on lighting none. */
function tryLights(moment: Moment, player: Player, seed: number) {
  const habits = HABITS[player];
  const dark = worthPlayed(moment, habits, []);
  const factor = (lit: LandmarkId[]) => worthPlayed(moment, habits, lit) / dark;
  const play = playFrom(moment, []);
  const random = newRandom(seed);
  const anyThree = Array.from({ length: RANDOM_TRIES }, () => topThree(() => randomFraction(random)));
  return {
    moment,
    player,
    best: topThree((id) => factor([id])),
    chosen: factor(chooseLights(play.game.career, play.open({ screen: 'landmarks' })!, habits)),
    atRandom: sumOf(anyThree, factor) / RANDOM_TRIES,
  };
}

let trials: ReturnType<typeof tryLights>[];
const kindsOfBest = (some: typeof trials) => new Set(some.map(({ best }) => best.join())).size;

beforeAll(() => {
  trials = ALL_MOMENTS.flatMap((moment) => PLAYERS.map((player) => [moment, player] as const)).map(
    ([moment, player], index) => tryLights(moment, player, index),
  );
  if (process.env['SHOW_TRIALS'])
    console.table(trials.map((trial) => ({ ...trial, best: trial.best.join(' ') })));
}, 120_000);

it.each(ALL_MOMENTS)('has other best lights for other players: %s', (moment) => {
  expect(kindsOfBest(trials.filter((trial) => trial.moment === moment))).toBeGreaterThanOrEqual(3);
});

it.each(PLAYERS)('has other best lights at other stages of the game: %s', (player) => {
  expect(kindsOfBest(trials.filter((trial) => trial.player === player))).toBeGreaterThanOrEqual(2);
});

it.each(LANDMARK_IDS)('has the %s among the best three for somebody, and not for everybody', (id) => {
  const times = trials.filter(({ best }) => best.includes(id)).length;
  expect(times).toBeGreaterThan(0);
  expect(times).toBeLessThan(trials.length);
});

it('gives a player who chooses from the screen half as much again as lighting at random does', () => {
  for (const { chosen, atRandom } of trials) expect(chosen).toBeGreaterThan(atRandom);
  const gain = (name: 'chosen' | 'atRandom') => sumOf(trials, (trial) => trial[name] - 1);
  expect(gain('chosen') / gain('atRandom')).toBeGreaterThan(1.5);
});

it('never doubles what a player makes', () => {
  expect(Math.max(...trials.map(({ chosen }) => chosen))).toBeLessThan(2);
});
