import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { newRandom } from '../../../shared/basics/random';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { benefitsOf } from '../../../shared/game/benefits';
import { townContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { viewGame, viewTotals } from '../../../shared/game/view';
import { sprinklesToGain } from '../../../shared/kitchen/retirement';
import { sprinkleBonus } from '../../../shared/kitchen/setup';
import { LANDMARK_IDS, LANDMARK_NAMES } from '../../../shared/landmarks/content/landmarks';
import { LONGEST_FLIGHT, POWERS } from '../../../shared/landmarks/content/stages';
import { describeRule } from '../../../shared/landmarks/words/rules';
import { figuresOf } from '../../../shared/town/figures';
import { giftCoins } from '../../../shared/town/gifts';
import { CASUAL, playShift } from '../../balance/cafe/players';
import { act, wait } from '../game/games';
import { gameWith, light, screenOf } from './games';
import { allAt } from './raised';

const withLit = (...lit) => gameWith(allAt(3), lit);
const rateOf = (game) => Number(viewTotals(game).donutsPerSecond);
const statsOf = (game) => viewGame(game, 'kitchen', { screen: 'stats' }).opened.view;

function catchOne(game) {
  const events = [];
  game.career.kitchen.golden.waiting = 1;
  act(game, 'kitchen', { type: 'catchGolden' }, ({ event }) => events.push(event.type));
  return events;
}

function workShift(game) {
  const events = [];
  const send = (action) => act(game, 'cafe', action, ({ event }) => events.push(event));
  playShift(game.career.cafe, send, 1, CASUAL, newRandom(1));
  send({ type: 'closeReceipt' });
  const find = (wanted) => events.find(({ type }) => type === wanted);
  return { stars: find('shiftEnded').stars, encore: find('encorePlayed') };
}

it.each(LANDMARK_IDS)('has the %s in Stats with its rule while it is lit, and only then', (id) => {
  const line = { id, source: LANDMARK_NAMES[id], does: describeRule(id, 3) };
  expect(statsOf(withLit(id)).benefits).toContainEqual(line);
  expect(statsOf(withLit()).benefits).not.toContainEqual(line);
});

it('has the Clock Tower’s corner work twice, and leaves every building’s score alone', () => {
  const [dark, lit] = [withLit(), withLit('clock-tower')];
  const { score } = figuresOf(lit.career.town);
  const heard = score.buildings.filter(({ place }) => Math.max(place.x, place.y) < POWERS['clock-tower'][3]);
  const again = sumOf(heard, ({ prestige }) => prestige);
  const [darkView, litView] = [dark, lit].map((game) => viewGame(game, 'town').screen.view);
  expect(again).toBeGreaterThan(0);
  expect(litView.buildings).toEqual(darkView.buildings);
  expect(litView.prestigePerRound).toBe(score.prestigePerRound + again);
  for (const game of [dark, lit]) wait(game, MANAGER_SHIFT);
  expect(lit.career.town.prestige - dark.career.town.prestige).toBe(again);
});

it('has the Glasshouse repeat the window’s sets, and do nothing without one', () => {
  const [dark, lit] = [withLit(), withLit('glasshouse')];
  expect(benefitsOf(lit.career).kitchen.find(({ id }) => id === 'raised-under-glass').kitchen).toEqual([
    { kind: 'everything', factor: expect.closeTo(1.02, 6) },
  ]);
  expect(rateOf(lit)).toBeGreaterThan(rateOf(dark) * 1.019);
  for (const { career } of [dark, lit]) career.recipes.window.onShow = ['old-faithful', null];
  expect(rateOf(lit)).toBe(rateOf(dark));
});

it('has the Big Wheel leave a gift every so many of the manager’s shifts', () => {
  const [dark, lit] = [withLit(), withLit('big-wheel')];
  const gift = giftCoins(lit.career.town, 1, townContext(lit.career, ignoreEvents));
  for (const game of [dark, lit]) wait(game, (50 * POWERS['big-wheel'][3] + 1) * MANAGER_SHIFT);
  expect(lit.career.coins - dark.career.coins).toBe(50 * gift);
  expect(screenOf(lit).due.shiftsToGift).toBe(POWERS['big-wheel'][3] - 1);
  expect(lit.career.achievements).toContain('round-again');
});

it('has the Aqueduct lift the weaker machines, and leave the strongest as it was', () => {
  const [dark, lit] = [withLit(), withLit('aqueduct')].map((game) =>
    statsOf(game).producers.map(({ share }) => share * rateOf(game)),
  );
  const average = sumOf(dark, (made) => made) / dark.length;
  const lifted = dark.map((made) => made + (Math.max(0, average - made) * POWERS.aqueduct[3]) / 100);
  for (const [index, made] of lit.entries()) expect(made / lifted[index]).toBeCloseTo(1, 6);
});

it('has the Observatory’s comet come when the screen said, with both boosts', () => {
  const game = withLit('observatory');
  for (let left = screenOf(game).due.goldenToComet; left > 1; left--)
    expect(catchOne(game)).not.toContain('cometSeen');
  game.career.kitchen.boosts = {};
  expect(catchOne(game)).toContain('cometSeen');
  expect(Object.keys(game.career.kitchen.boosts)).toEqual(
    expect.arrayContaining(['sugar-rush', 'quick-fingers']),
  );
  expect(screenOf(game).due.goldenToComet).toBe(POWERS.observatory[3]);
  expect(game.career.achievements).toContain('first-comet');
});

describe('the Opera House', () => {
  it('bakes again what the screen promised, at the rate without boosts, and only once', () => {
    const game = withLit('opera-house');
    wait(game, 10 * HOUR);
    const [promised, rate] = [screenOf(game).due.encoreSecondsAStar, rateOf(game)];
    game.career.kitchen.boosts = { 'sugar-rush': MINUTE };
    const { stars, encore } = workShift(game);
    expect(promised).toBe(360 * POWERS['opera-house'][3]);
    expect(Math.floor(encore.seconds / stars)).toBe(promised);
    expect(Number(encore.donuts) / (rate * encore.seconds)).toBeCloseTo(1, 2);
    expect(workShift(game).encore).toBeUndefined();
  });

  it('looks back a day at most, and never to a time when it was dark', () => {
    const game = withLit();
    wait(game, DAY);
    light(game, 'opera-house');
    expect(screenOf(game).due.encoreSecondsAStar).toBe(0);
    wait(game, 3 * DAY);
    expect(screenOf(game).due.encoreSecondsAStar).toBe(864 * POWERS['opera-house'][3]);
  });

  it('has an achievement for the tenth encore', () => {
    const game = withLit('opera-house');
    game.career.landmarks.records.encores = 9;
    workShift(game);
    expect(game.career.achievements).toContain('ten-encores');
  });
});

it('has the Balloon Port add Slow Rise to each golden donut, up to its limit', () => {
  const [dark, lit] = [withLit(), withLit('balloon-port')];
  const added = () => lit.career.kitchen.boosts['slow-rise'] - (dark.career.kitchen.boosts['slow-rise'] ?? 0);
  for (const game of [dark, lit]) catchOne(game);
  expect(added()).toBe(POWERS['balloon-port'][3] * MINUTE);
  for (const game of [dark, lit]) {
    game.career.kitchen.boosts = { 'slow-rise': LONGEST_FLIGHT };
    catchOne(game);
  }
  expect(added()).toBe(0);
});

it('has the Great Donut count sprinkles to come at a click, and none after retiring', () => {
  const games = [withLit(), withLit('great-donut')];
  const factor = () => rateOf(games[1]) / rateOf(games[0]);
  expect(factor()).toBe(1);
  for (const game of games) act(game, 'kitchen', { type: 'click' });
  const { kitchen } = games[1].career;
  const rise =
    sprinkleBonus(kitchen.branch.sprinkles + sprinklesToGain(kitchen)) /
      sprinkleBonus(kitchen.branch.sprinkles) -
    1;
  expect(factor()).toBeGreaterThan(1);
  expect(factor()).toBeCloseTo(1 + Math.floor(POWERS['great-donut'][3] * rise) / 100, 6);
  for (const game of games) act(game, 'kitchen', { type: 'retire' });
  expect(factor()).toBe(1);
});
