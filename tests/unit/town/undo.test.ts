import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { MOST_UNDOS } from '../../../shared/town/content/numbers';
import { writePostcard } from '../../../shared/town/postcards';
import { townSchema } from '../../../shared/town/state';
import { actionFor, anyPlay, anyStep, attempt, CHANGES, lastingPartOf, played } from './any-play';
import { testTown } from './test-town';

const UNDO = { type: 'undo' };
const withFullRefunds = (game, fullRefunds) =>
  (game.context.benefits = { ...game.context.benefits, fullRefunds });

/** The coins that the next undo brings, once its promise has been checked. */
function undo(game) {
  const { coins, undo: promised } = game.view();
  game.send(UNDO);
  expect(game.view().coins - coins).toBe(promised.coins);
  return promised.coins;
}

describe('in any town', () => {
  it('any run of changes, undone within a round, gives back the same town and coins at every step', () => {
    const changes = fc.array(anyStep(CHANGES), { minLength: 10, maxLength: MOST_UNDOS });
    const property = fc.property(anyPlay, changes, fc.boolean(), (play, steps, fullRefunds) => {
      const game = played(play);
      withFullRefunds(game, fullRefunds);
      const snapshot = () => structuredClone([lastingPartOf(game.town), game.context.purse]);
      const earlier = [];
      for (const step of steps) {
        const [before, { history }] = [snapshot(), game.town];
        attempt(game, actionFor(game, step));
        if (game.town.history === history) expect(snapshot()).toEqual(before);
        else earlier.unshift(before);
      }
      for (const before of earlier) {
        undo(game);
        expect(snapshot()).toEqual(before);
      }
    });
    fc.assert(property, { seed: 16, numRuns: 30 });
  });

  it('undo makes no coins and no prestige, whatever comes between', () => {
    const kinds = [...CHANGES, 'hire', 'dismiss', 'rounds', 'favour', ...Array(6).fill('undo')];
    const steps = fc.array(anyStep(kinds), { minLength: 60, maxLength: 90 });
    const property = fc.property(fc.constantFrom(4, 9, 49), steps, (level, all) => {
      const game = testTown({ level });
      const { town, context } = game;
      const priceOf = (buildings) => buildings.reduce((sum, { type }) => sum + BUILDINGS[type].cost, 0);
      /** What the player would have if everything were sold, and if everything were given back. */
      const worth = () => {
        const all = priceOf(town.buildings);
        return {
          sold: context.purse.coins + all * (context.benefits.fullRefunds ? 1 : 0.5),
          most: context.purse.coins + all,
        };
      };
      let ceiling = worth().most;
      let hasWorked = new Set();
      const identity = ({ id, type }) => `${id} ${type}`;
      for (const step of all) {
        const before = { ...worth(), ...town, coins: context.purse.coins };
        if (step.kind === 'favour') withFullRefunds(game, !context.benefits.fullRefunds);
        else if (step.kind === 'rounds') {
          game.play(1 + step.first * 50);
          ceiling += context.purse.coins - before.coins;
          hasWorked = new Set(town.buildings.map(identity));
        } else if (step.kind !== 'undo') {
          attempt(game, actionFor(game, step));
          hasWorked = new Set(town.buildings.map(identity).filter((one) => hasWorked.has(one)));
        } else if (town.history.length > 0) {
          const { type, is } = game.view().undo;
          undo(game);
          const takesBackNew = (type === 'place' || type === 'replace') && !hasWorked.has(identity(is));
          if (!takesBackNew) expect(worth().sold).toBeLessThanOrEqual(before.sold);
          hasWorked = new Set(town.buildings.map(identity).filter((one) => hasWorked.has(one)));
          const { prestige, rounds, workers } = before;
          expect(town).toMatchObject({ prestige, rounds, workers });
          expect(townSchema.safeParse(town).success).toBe(true);
        }
        expect(worth().most).toBeLessThanOrEqual(ceiling);
      }
    });
    fc.assert(property, { seed: 16, numRuns: 25 });
  });
});

describe('undoing a purchase', () => {
  it('gives back the price, or after a round the sale price', () => {
    const game = testTown({ level: 2 });
    game.place('office', 0, 0);
    game.play(1);
    game.place('van', 1, 0);
    expect(undo(game)).toBe(250);
    expect(game.view().undo).toMatchObject({ type: 'place', is: { type: 'office' }, forfeit: 250 });
    expect(undo(game)).toBe(250);
    game.expectRefusal(UNDO, 'nothingToUndo');
  });

  it('counts only the rounds that the building stood through, though another has had its id', () => {
    const game = testTown({ level: 2 });
    game.send({ type: 'sell', id: game.place('office', 0, 0) });
    game.place('van', 0, 0);
    game.play(1);
    expect([undo(game), undo(game), undo(game)]).toEqual([125, -250, 500]);
  });

  it('remembers a round that the building worked before it was sold and bought back', () => {
    const game = testTown({ level: 2 });
    const id = game.place('office', 0, 0);
    game.play(1);
    game.send({ type: 'sell', id });
    expect([undo(game), undo(game)]).toEqual([-250, 250]);
  });

  it('is a sale for a building that has sweetened a gift, and not for the one beside it', () => {
    const game = testTown({ level: 4 });
    game.place('container', 0, 0, 1);
    game.place('van', 5, 5);
    game.send({ type: 'addPostcard', text: writePostcard(testTown({ seed: 2 }).town) });
    expect([undo(game), undo(game), undo(game)]).toEqual([250, 0, 1250]);
  });

  it('is a sale for the buildings that made a hiring cheaper', () => {
    const game = testTown({ level: 4 });
    game.place('house', 0, 0);
    game.place('house', 0, 1);
    game.place('wellness-center', 1, 0, 1);
    game.hire();
    expect([undo(game), undo(game), undo(game), undo(game)]).toEqual([0, 4000, 1000, 500]);
  });
});

describe('undoing a sale', () => {
  function afterSale() {
    const game = testTown({ level: 2 });
    game.send({ type: 'sell', id: game.place('office', 0, 0, 1) });
    return game;
  }

  it('needs the coins back', () => {
    const game = afterSale();
    game.context.purse.coins = 249;
    game.expectRefusal(UNDO, 'tooFewCoins');
  });

  it('costs what the building would fetch now, if that is more', () => {
    const game = afterSale();
    withFullRefunds(game, true);
    expect(undo(game)).toBe(-500);
    expect(game.worker(1).post).toEqual({ building: 1, slot: 0 });
  });

  it('is refused, with nothing lost, if an edited save has built on the lot', () => {
    const game = afterSale();
    game.town.buildings = [{ id: 7, type: 'garage', x: 0, y: 0, workers: [null] }];
    game.expectRefusal(UNDO, 'undoDoesNotFit');
  });
});

it('keeps the last 20 changes, through a save', () => {
  const first = testTown();
  const id = first.place('garage', 0, 0);
  for (let move = 1; move <= 25; move++)
    first.send({ type: 'move', id, x: move % 6, y: Math.floor(move / 6) });
  const game = testTown({ town: townSchema.parse(JSON.parse(JSON.stringify(first.town))) });
  for (let left = 20; left > 0; left--) undo(game);
  expect(game.building(id)).toMatchObject({ x: 5, y: 0 });
  game.expectRefusal(UNDO, 'nothingToUndo');
});

it('never seats a dismissed worker, nor the newcomer who has their id', () => {
  const game = testTown({ level: 2 });
  const leaver = game.hire();
  game.send({ type: 'sell', id: game.place('office', 0, 0, leaver) });
  game.send({ type: 'dismiss', worker: leaver });
  game.hire();
  game.send({ type: 'hire', candidate: leaver });
  undo(game);
  expect(game.building(1).status).toBe('unmanned');
  expect(game.view().undo.type).toBe('place');
});
