import { expect, it } from 'vitest';
import { randomChoice } from '../../../shared/basics/random';
import { AIMS, KINDS, LEAD_UPS } from './kinds';
import { RandomPlayer, withEverySystem } from './player';
import { checkSave, checkShown, checkViews } from './soundness';
import { STARTS } from './starts';

/** `ROUNDS=100` makes a longer search, which also builds every view after each step that leads up to a command. */
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SEED = Number(process.env.SEED ?? 1);
const IS_THOROUGH = 'ROUNDS' in process.env;

const players = new Map();

function playerFrom(start) {
  if (!players.has(start)) {
    const seed = SEED * 1000 + Object.keys(STARTS).indexOf(start);
    const player = new RandomPlayer(withEverySystem(STARTS[start]()), seed, ({ command }) => {
      if (command || IS_THOROUGH) checkSave(player.game);
      if (IS_THOROUGH) checkViews(player.game, player.random, { inWords: false });
    });
    players.set(start, player);
  }
  return players.get(start);
}

function checkRound(player) {
  checkSave(player.game);
  checkViews(player.game, player.random, { inWords: IS_THOROUGH });
  checkShown('events and refusals', player.heard.splice(0), true);
  withEverySystem(player.game);
}

/** A reset leaves little to play with, so it is kept for last. */
const KINDS_BUT_RESET = KINDS.filter((kind) => kind !== 'game reset');
const notYetAccepted = (kind) => ![...players.values()].some(({ accepted }) => accepted.has(kind));

it.each(Object.keys(STARTS))(
  'stays sound through random commands from %s',
  { timeout: 180_000 + ROUNDS * 10_000 },
  (start) => {
    const player = playerFrom(start);
    const weightOf = (kind) => (notYetAccepted(kind) ? 20 : 1);
    for (let round = 0; round < ROUNDS; round++) {
      player.goFor(randomChoice(player.random, KINDS_BUT_RESET, weightOf));
      checkRound(player);
    }
  },
);

it('has every kind of command accepted, and stays sound', () => {
  const starts = Object.keys(STARTS);
  for (const kind of [...KINDS_BUT_RESET, 'game reset'])
    for (const start of [...starts, ...starts]) {
      if (!notYetAccepted(kind)) break;
      const player = playerFrom(start);
      player.goFor(kind);
      if (player.accepted.has(kind)) checkRound(player);
    }
  expect(KINDS.filter(notYetAccepted)).toEqual([]);
  expect(KINDS).toEqual(expect.arrayContaining(Object.keys({ ...AIMS, ...LEAD_UPS })));
});
