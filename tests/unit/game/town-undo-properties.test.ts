import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { benefitsOf } from '../../../shared/game/benefits';
import { meet } from '../../../shared/game/introductions';
import { askTown } from '../../../shared/game/queries';
import { newGame } from '../../../shared/game/state';
import { viewGame } from '../../../shared/game/view';
import { prestigeForLevel } from '../../../shared/town/levels';
import { actionFor, anyStep, CHANGES, lastingPartOf } from '../town/any-play';
import { act, attempt, busyGame, reloaded, START, wait } from './games';

const UNDO = { type: 'undo' };
const viewOf = (game) => viewGame(game, 'town').screen.view;
const postcard = askTown(newGame(START, 2), { type: 'postcard' });

/**
 * A manned district of Garages, a House that Granny Mabel could be happy in, a manager, workers to spare,
 * and the two landmarks that make prestige and coins.
 */
function livelyGame() {
  const game = busyGame({ coins: 1e7 });
  const { career } = game;
  const send = (action) => act(game, 'town', action);
  career.town.prestige = prestigeForLevel(9);
  for (let hired = 0; hired < 12; hired += 1)
    send({ type: 'hire', candidate: career.town.candidates[hired % 4].id });
  for (const [x, y] of [
    [2, 3],
    [3, 2],
    [3, 3],
  ])
    send({ type: 'place', building: 'garage', x, y });
  send({ type: 'place', building: 'house', x: 0, y: 0 });
  send({ type: 'assignBest' });
  for (const system of ['recipes', 'regulars', 'districts', 'landmarks']) meet(career, system);
  Object.assign(career.landmarks, {
    stages: { 'clock-tower': 2, 'big-wheel': 3 },
    lit: ['clock-tower', 'big-wheel'],
  });
  career.regulars.chaptersRead = { granny: 2 };
  career.town.history = [];
  expect(career.districts.named).toHaveLength(1);
  return game;
}
const LIVELY = livelyGame();
const HOUSE = LIVELY.career.town.buildings.at(-1).id;
const moveIn = (game) =>
  attempt(game, { place: 'regulars', action: { type: 'moveIn', who: 'granny', building: HOUSE } });

it('any run of changes, undone within a round, gives back the same town, coins, homes, districts and Kitchen', () => {
  const seen = { changesOfSpeed: 0, evictions: 0 };
  const property = fc.property(fc.array(anyStep(CHANGES), { minLength: 10, maxLength: 20 }), (steps) => {
    let game = reloaded(LIVELY);
    moveIn(game);
    game.career.regulars.requestsMet = ['granny'];
    const snapshot = ({ career } = game) => ({
      town: structuredClone(lastingPartOf(career.town)),
      homes: { ...career.regulars.homes },
      districts: career.districts.named.map(({ family, members }) => ({ family, members })),
      totals: viewGame(game, 'town').totals,
      benefits: benefitsOf(career).town,
    });
    const earlier = [];
    for (const step of steps) {
      const [before, { history }] = [snapshot(), game.career.town];
      attempt(game, { place: 'town', action: actionFor({ view: () => viewOf(game) }, step) });
      if (game.career.town.history !== history) earlier.unshift(before);
      const after = snapshot();
      seen.changesOfSpeed += Number(after.totals.donutsPerSecond !== before.totals.donutsPerSecond);
      seen.evictions += Number(after.homes.granny !== before.homes.granny);
    }
    game = reloaded(game);
    for (const before of earlier) {
      act(game, 'town', UNDO);
      expect(snapshot()).toEqual(before);
    }
  });
  fc.assert(property, { seed: 16, numRuns: 15 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

/** All that a building could be borrowed for. */
const OCCASIONS = {
  moment: (game) => wait(game, MANAGER_SHIFT / 10),
  rounds: (game) => wait(game, MANAGER_SHIFT * 13),
  gift: (game) => attempt(game, { place: 'town', action: { type: 'addPostcard', text: postcard } }),
  hiring: (game) => act(game, 'town', { type: 'hire', candidate: game.career.town.candidates[0].id }),
  request: moveIn,
};
const anyLoan = fc.record({
  building: fc.constantFrom('container', 'wellness-center', 'market-stall', 'apartment', 'garage', 'office'),
  lot: fc.constantFrom([1, 0], [0, 1], [1, 1], [4, 2], [4, 3], [6, 6], [5, 6]),
});

it('undo makes no coins, prestige or met request: whatever it takes back at full price had done the player no good', () => {
  const seen = { inFull: 0, asSales: 0, requests: 0, trippers: 0 };
  const spare = viewOf(LIVELY).workers.filter(({ post }) => !post);

  /** Builds and mans each loan, and lives through the occasions. */
  function borrow(loans, occasions) {
    const game = reloaded(LIVELY);
    const ids = loans.map(({ building, lot: [x, y], worker }) => {
      act(game, 'town', { type: 'place', building, x, y });
      const { id } = game.career.town.buildings.at(-1);
      act(game, 'town', { type: 'assign', worker, building: id, slot: 0 });
      return id;
    });
    for (const occasion of occasions) OCCASIONS[occasion](game);
    return { game, ids };
  }

  const property = fc.property(
    fc.uniqueArray(anyLoan, { minLength: 2, maxLength: 5, selector: ({ lot }) => lot.join() }),
    fc.array(fc.constantFrom(...Object.keys(OCCASIONS)), { minLength: 1, maxLength: 3 }),
    (wanted, occasions) => {
      const loans = wanted.map((loan, index) => ({ ...loan, worker: spare[index].id }));
      const undoer = borrow(loans, occasions);
      const paidFor = new Set();
      while (undoer.game.career.town.history.length > 0) {
        const { is, forfeit } = viewOf(undoer.game).undo;
        if (forfeit > 0) paidFor.add(is.id);
        act(undoer.game, 'town', UNDO);
      }

      // Their twin never has the buildings that went back for nothing, and sells the rest.
      const twin = borrow(
        loans.filter((_, index) => paidFor.has(undoer.ids[index])),
        occasions,
      );
      for (const id of twin.ids) act(twin.game, 'town', { type: 'sell', id });

      const [theirs, twins] = [undoer.game.career, twin.game.career];
      expect(theirs.coins).toBeLessThanOrEqual(twins.coins);
      expect(theirs.town.prestige).toBeLessThanOrEqual(twins.town.prestige);
      expect(twins.regulars.requestsMet).toEqual(expect.arrayContaining(theirs.regulars.requestsMet));
      seen.inFull += loans.length - paidFor.size;
      seen.asSales += paidFor.size;
      seen.trippers += theirs.landmarks.records.gifts;
      seen.requests += theirs.regulars.requestsMet.length;
    },
  );
  fc.assert(property, { seed: 16, numRuns: 80 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
