import { expect, test } from 'vitest';
import { MINUTE } from '../../../shared/basics/time';
import { LINE } from '../../../shared/branches/content/stations';
import { travelTime } from '../../../shared/branches/route/timetable';
import { inBranches } from '../../balance/branches/seed';
import { moonWith, viewOf } from '../../e2e/branches/twist-games';
import { wait } from '../game/games';

test('the train is drawn at each stop, then half-way along each leg, lap after lap', () => {
  const game = moonWith('route', 'heirlooms');
  const stops = ['summit', 'end', 'spa'];
  expect(viewOf(game, 'route').train).toBeNull();
  inBranches(game, { type: 'setRoute', stops });
  wait(game, MINUTE);
  for (let leg = 0; leg < 2 * stops.length; leg++) {
    const [from, to] = [stops[leg % stops.length], stops[(leg + 1) % stops.length]];
    const half = travelTime(from, to, 1) / 2;
    expect(viewOf(game, 'route').train).toMatchObject({ to: from, progress: 1 });
    wait(game, LINE.call - MINUTE + half);
    expect(viewOf(game, 'route').train).toEqual({ from, to, progress: 0.5 });
    wait(game, half + MINUTE);
  }
});

test('each heirloom leaves the shares and the factor that its card promised', () => {
  const game = moonWith('route', 'heirlooms');
  for (let hook = 0; hook < viewOf(game, 'heirlooms').hooks; hook++) {
    const before = viewOf(game, 'heirlooms');
    const card = before.offer[hook % before.offer.length];
    inBranches(game, { type: 'answerOffer', heirloom: card.id });
    const after = viewOf(game, 'heirlooms');
    expect(after.factor / before.factor).toBeCloseTo(card.factor);
    for (const id of after.arrived) expect(after.shares[id]).toBeCloseTo(card.shares[id]);
  }
});

/** Deals until `find` sees what it wants, then looks again as an idle player and as a keen one. */
function idleAndKeen(game, deal, find) {
  const { kitchen } = game.career;
  for (let seed = 0; !find(); seed++) {
    expect(seed).toBeLessThan(200);
    deal(seed);
  }
  return [0, 1].map((keenness) => {
    kitchen.habits = { clicks: 1e6 * keenness, goldenDonuts: 500 * keenness, notedAt: kitchen.timePlayed };
    return find();
  });
}

test.each(['signet', 'bells', 'falcon'])('the %s is worth more at a keen player’s pace', (heirloom) => {
  const game = moonWith('ships', 'heirlooms');
  const [idle, keen] = idleAndKeen(
    game,
    (seed) => (game.career.branches.here.twists.heirlooms.seed = seed),
    () => viewOf(game, 'heirlooms').offer.find(({ id }) => id === heirloom),
  );
  expect(keen.factor).toBe(idle.factor);
  expect(keen.factorAtPace).toBeGreaterThan(idle.factorAtPace);
  expect(keen.factorAtPace).toBeGreaterThan(keen.factor * 1.05);
});

test('pearls add nothing to a Kitchen left alone, and something for a player who catches golden donuts', () => {
  const game = moonWith('ships', 'heirlooms');
  const [idle, keen] = idleAndKeen(
    game,
    (seed) => (game.career.branches.here.twists.ships.seed = seed),
    () => viewOf(game, 'ships').board.find(({ good }) => good === 'pearls'),
  );
  expect(keen.gain).toBe(0);
  expect(keen.gainAtPace).toBeGreaterThan(idle.gainAtPace + 0.01);
});
