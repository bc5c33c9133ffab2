import { describe, expect, it } from 'vitest';
import { spendCoins } from '../../../shared/basics/purse';
import { ENGLISH } from '../../../shared/text/language';
import { createSpeaker } from '../../../shared/text/speaker';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { describeNeeds } from '../../../shared/town/words/needs';
import { refusalOf } from '../refusals';
import { testTown } from './test-town';

describe('building', () => {
  it('takes the coins, and leaves the building un-manned', () => {
    const game = testTown({ coins: 100 });
    const id = game.place('garage', 2, 3);
    expect(game.context.purse.coins).toBe(0);
    expect(game.building(id)).toMatchObject({ x: 2, y: 3, status: 'unmanned', prestige: 0 });
  });

  it.each([
    [{ type: 'place', building: 'garage', x: 1, y: 1 }, 'tooFewCoins', { price: 100, coins: 99 }],
    [{ type: 'place', building: 'garage', x: 0, y: 0 }, 'lotTaken', { building: BUILDINGS.garage.name }],
    [{ type: 'place', building: 'garage', x: 6, y: 0 }, 'lotOffMap', {}],
    [
      { type: 'place', building: 'van', x: 1, y: 1 },
      'prerequisitesUnmet',
      { needs: describeNeeds([{ level: 2 }]) },
    ],
    [{ type: 'move', id: 1, x: 0, y: 6 }, 'lotOffMap', {}],
    [{ type: 'sell', id: 9 }, 'noSuchBuilding', {}],
  ])('refuses %j, in the preview too', (plan, id, values) => {
    const game = testTown({ coins: 199 });
    game.place('garage', 0, 0);
    expect(game.ask({ type: 'preview', plan })).toEqual({
      possible: false,
      refusal: refusalOf(() => game.send(plan)).reason,
    });
    game.expectRefusal(plan, id, values);
  });

  it('refuses in the player’s notation', () => {
    const game = testTown({ level: 100, coins: 1_234_567 });
    const { reason } = refusalOf(() => spendCoins(game.context.purse, 2_500_000));
    expect(
      createSpeaker(
        () => ENGLISH,
        () => 'scientific',
      ).say(reason),
    ).toMatch(/2\.500e6.*1\.234e6/);
  });

  it('moves for free with its workers, and swaps with a building in the way', () => {
    const game = testTown({ level: 2, coins: 350 });
    const garage = game.place('garage', 0, 0, 1);
    const van = game.place('van', 5, 5);
    game.send({ type: 'move', id: garage, x: 5, y: 5 });
    expect(game.building(garage)).toMatchObject({ x: 5, y: 5, status: 'manned' });
    expect(game.building(van)).toMatchObject({ x: 0, y: 0 });
    expect(game.context.purse.coins).toBe(0);
  });

  it('sells for half the price, and benches the workers', () => {
    const game = testTown({ coins: 100 });
    game.send({ type: 'sell', id: game.place('garage', 0, 0, 1) });
    expect(game.view()).toMatchObject({ coins: 50, buildings: [], workers: [{ post: null }] });
  });
});

describe('the preview', () => {
  it('shows what a new building would do once the best worker on the bench is in it', () => {
    const game = testTown();
    const neighbour = game.place('garage', 0, 0, 1);
    game.hire({ baker: 2 });
    const best = game.hire({ courier: 6 });
    const { result, onceManned } = game.ask({
      type: 'preview',
      plan: { type: 'place', building: 'garage', x: 1, y: 1 },
    });
    expect(result).toMatchObject({ changes: [], prestigePerRound: { before: 20, after: 20 } });
    expect(onceManned).toMatchObject({
      worker: best,
      subject: { building: { range: 1, prestige: 35 }, affects: [{ x: 0, y: 0 }] },
      changes: [{ before: { id: neighbour, prestige: 20 }, after: { prestige: 30 } }],
      prestigePerRound: { before: 20, after: 65 },
    });
  });

  it('rates each empty lot, with a beginner when the bench is empty', () => {
    const game = testTown();
    game.place('garage', 0, 0, 1);
    const ratings = game.ask({ type: 'lotsToPlace', building: 'garage' });
    expect(ratings).toHaveLength(35);
    expect(ratings.filter(({ gain }) => gain !== 20)).toEqual([
      { x: 1, y: 0, gain: 40, untilManned: 0 },
      { x: 0, y: 1, gain: 40, untilManned: 0 },
      { x: 1, y: 1, gain: 40, untilManned: 0 },
    ]);
  });

  it('rates the lots that a building could move to', () => {
    const game = testTown();
    game.place('garage', 0, 0, 1);
    const id = game.place('garage', 1, 0, game.hire());
    const gains = game.ask({ type: 'lotsToMove', id }).map(({ gain }) => gain);
    expect(gains.filter((gain) => gain === 0)).toHaveLength(2);
    expect(gains.filter((gain) => gain === -20)).toHaveLength(32);
  });

  it('does not credit a move with what a worker would make anywhere', () => {
    const game = testTown();
    game.place('garage', 0, 0, 1);
    const id = game.place('garage', 1, 0);
    expect(game.ask({ type: 'preview', plan: { type: 'move', id, x: 5, y: 5 } })).toMatchObject({
      result: { prestigePerRound: { before: 20, after: 20 } },
      onceManned: { prestigePerRound: { before: 60, after: 40 } },
    });
    expect(game.ask({ type: 'lotsToMove', id }).filter(({ gain }) => gain !== 0)).toEqual([]);
  });

  it('tells whose workers would learn more slowly', () => {
    const game = testTown({ level: 100 });
    const school = { id: 2, type: 'trade-school', x: 1, y: 0, workers: [game.hire()] };
    const id = game.place('garage', 0, 0, 1);
    game.town.buildings = [...game.town.buildings, school];
    const { amount } = BUILDINGS['trade-school'].effects.find(({ keyword }) => keyword === 'training');
    const { result } = game.ask({ type: 'preview', plan: { type: 'move', id, x: 15, y: 15 } });
    expect(result.training).toMatchObject([{ building: { id }, before: amount, after: 0 }]);
  });

  it('says when more Reach arrives than a building can take', () => {
    const game = testTown({ level: 4 });
    const plan = { type: 'place', building: 'garage', x: 0, y: 0 };
    const limitsAfter = (x, y) => {
      game.place('apartment', x, y, game.hire());
      return game.ask({ type: 'preview', plan }).result.subject.limits;
    };
    expect([limitsAfter(1, 0), limitsAfter(0, 1), limitsAfter(1, 1)]).toMatchObject([
      [],
      [],
      [{ values: { range: 6 } }],
    ]);
  });

  it('counts a sold building’s workers, and warns of any who would lose their slot', () => {
    const game = testTown({ level: 4 });
    const id = game.place('research-building', 0, 0, 1);
    game.place('van', 1, 1, game.hire(), game.hire());
    expect(game.ask({ type: 'preview', plan: { type: 'move', id, x: 5, y: 5 } }).benched).toBe(1);
    expect(game.ask({ type: 'preview', plan: { type: 'sell', id } })).toMatchObject({
      benched: 2,
      coins: 3000,
    });
  });
});
