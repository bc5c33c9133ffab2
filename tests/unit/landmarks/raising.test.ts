import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { DAY, HOUR } from '../../../shared/basics/time';
import { currentHint } from '../../../shared/game/hints';
import { askTown } from '../../../shared/game/queries';
import { listReady } from '../../../shared/game/ready';
import { LANDMARK_IDS } from '../../../shared/landmarks/content/landmarks';
import { PRICES, STAGES } from '../../../shared/landmarks/content/stages';
import { toSave } from '../../../shared/save/format';
import { say } from '../english';
import { act, busyGame, reloaded, wait } from '../game/games';
import { gameWith, light, raise, screenOf } from './games';
import { allAt } from './raised';

function expectRefusal(game, attempt, id) {
  const before = JSON.stringify(toSave(game));
  expect(attempt).toRefuse(id);
  expect(JSON.stringify(toSave(game))).toBe(before);
}

const errandOf = ({ career }) => listReady(career).find(({ id }) => id === 'landmarks');

describe('raising', () => {
  it('begins with Fred’s present, which needs no coins and no plans, and answers his hint', () => {
    const game = gameWith({});
    game.career.coins = 0;
    game.career.commissions.medals = {};
    expect(currentHint(game.career, 'kitchen').id).toBe('landmarks');
    expect(errandOf(game).opens).toEqual({ screen: 'landmarks', landmark: 'clock-tower' });
    raise(game, 'clock-tower', 1);
    expect(game.career.landmarks).toMatchObject({ stages: { 'clock-tower': 1 }, lit: ['clock-tower'] });
    expect(currentHint(game.career, 'kitchen')?.id).not.toBe('landmarks');
    expect(errandOf(game)).toBeUndefined();
  });

  it('needs the plans, the coins and the stage before', () => {
    const game = gameWith({ 'clock-tower': 1 });
    game.career.coins = PRICES.glasshouse[1] - 1;
    expectRefusal(game, () => raise(game, 'glasshouse', 1), 'tooFewCoins');
    game.career.coins = 1e9;
    expectRefusal(game, () => raise(game, 'glasshouse', 2), 'notNextStage');
    expectRefusal(game, () => raise(game, 'clock-tower', 1), 'notNextStage');
    game.career.commissions.medals = {};
    expectRefusal(game, () => raise(game, 'glasshouse', 1), 'noPlan');
    expectRefusal(game, () => raise(game, 'clock-tower', 2), 'noPlan');
  });

  it('is refused before landmarks have been met', () => {
    const game = busyGame();
    expectRefusal(game, () => raise(game, 'clock-tower', 1), 'notMet');
  });

  it('takes each price once, lights only the first three, and earns its achievements', () => {
    const game = gameWith({});
    const total = sumOf(LANDMARK_IDS, (id) => sumOf(STAGES, (stage) => PRICES[id][stage]));
    game.career.coins = total;
    for (const id of LANDMARK_IDS) for (const stage of STAGES) raise(game, id, stage);
    expect(reloaded(game).career).toMatchObject({
      coins: 0,
      landmarks: { stages: allAt(3), lit: LANDMARK_IDS.slice(0, 3), records: { coinsSpent: total } },
      achievements: expect.arrayContaining([
        'first-landmark',
        'three-lit',
        'topping-out',
        'all-landmarks',
        'all-landmarks-finished',
      ]),
    });
    expect(screenOf(game).landmarks.filter(({ next }) => next)).toEqual([]);
  });
});

describe('the lights', () => {
  it('go only to three, and only to what stands', () => {
    const game = gameWith({ aqueduct: 1 });
    expectRefusal(game, () => light(game, 'glasshouse'), 'notRaised');
    expect(() => light(gameWith(allAt(1)), ...LANDMARK_IDS.slice(0, 4))).toThrow(/too_big/);
    expect(screenOf(game, ['glasshouse', 'aqueduct']).draft).toEqual(['aqueduct']);
  });

  it('can be put out once a day and at each retirement, while a spare one never waits', () => {
    const game = gameWith(allAt(3), ['aqueduct', 'glasshouse']);
    light(game, 'aqueduct');
    expect(game.career.achievements).toContain('lamplighter');
    expect(say(errandOf(game).text)).toMatch(/light to spare/);
    light(game, 'aqueduct', 'big-wheel');
    wait(game, DAY - HOUR);
    expect(screenOf(game, ['aqueduct'])).toMatchObject({ cost: 'turn', secondsUntilTurn: 3600 });
    expectRefusal(game, () => light(game, 'aqueduct'), 'justRelit');
    wait(game, HOUR);
    light(game, 'observatory');
    expectRefusal(game, () => light(game), 'justRelit');
    act(game, 'kitchen', { type: 'retire' });
    light(game);
    expect(game.career.landmarks).toMatchObject({ stages: allAt(3), lit: [], records: { relightings: 3 } });
  });

  it('cannot be on in a save for a landmark that was never raised', () => {
    const game = gameWith({});
    game.career.landmarks.lit = ['aqueduct'];
    expect(() => reloaded(game)).toThrow(/never raised/);
  });
});

it('sends the landmarks that stand on a postcard, for a friend to visit', () => {
  const game = gameWith({ 'clock-tower': 3, aqueduct: 1 }, ['aqueduct']);
  const friend = busyGame({ seed: 2 });
  act(friend, 'town', { type: 'addPostcard', text: askTown(game, { type: 'postcard' }) });
  expect(askTown(reloaded(friend), { type: 'visit', id: game.career.town.id }).landmarks).toEqual([
    { id: 'clock-tower', stage: 3, lit: false },
    { id: 'aqueduct', stage: 1, lit: true },
  ]);
});
