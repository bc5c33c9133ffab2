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
