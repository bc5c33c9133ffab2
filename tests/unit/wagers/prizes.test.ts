import { expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { DAY } from '../../../shared/basics/time';
import { kitchenContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { MACHINE_IDS } from '../../../shared/kitchen/content/items';
import { byProducer } from '../../../shared/kitchen/output';
import { setupOf } from '../../../shared/kitchen/setup';
import { viewKitchen } from '../../../shared/kitchen/view';
import { viewStats } from '../../../shared/kitchen/views/stats';
import { act } from '../game/games';
import { bettingGame } from './sheds';

function kitchenAfter(wager, machines) {
  const game = bettingGame();
  const { career } = game;
  career.wagers.best = wager ? { [wager]: DAY } : {};
  Object.assign(career.kitchen.branch.run, { machines, ovenLevel: 9 });
  const context = kitchenContext(career, ignoreEvents);
  return {
    game,
    output: setupOf(career.kitchen, context).output,
    view: viewKitchen(career.kitchen, context).career,
    stats: viewStats(career.kitchen, context),
  };
}

const everyKind = Object.fromEntries(MACHINE_IDS.map((id) => [id, 1]));

it.each([
  ['bakers-dozen', { fryer: 11 }, 1],
  ['bakers-dozen', { fryer: 25 }, 27 / 25],
  ['jealousy', { fryer: 1, glazer: 59 }, 1.04],
  ['word-gets-round', { fryer: 250 }, 1.12],
  ['electrician', { ...everyKind, robot: 0 }, 1],
  ['electrician', everyKind, 1.1],
])('has the prize of %s lift the fryers of %j by %f, as Stats says', (wager, machines, factor) => {
  const { output, stats } = kitchenAfter(wager, machines);
  expect(byProducer(output).fryer / byProducer(kitchenAfter(null, machines).output).fryer).toBeCloseTo(
    factor,
  );
  const shown = stats.bonuses.find(
    ({ source, target }) => source.values?.wager && target.source === 'Deep Fryers',
  );
  expect(Number(shown?.factor ?? 1)).toBeCloseTo(factor);
});

it('keeps half the oven through a retirement, and says so first', () => {
  const { game, view } = kitchenAfter('make-way', {});
  expect(view.retirement.carriedOver).toMatchObject([{ values: { percent: 50 } }]);
  game.career.kitchen.branch.donutsMade = new Amount(1e20);
  act(game, 'kitchen', { type: 'retire' });
  expect(game.career.kitchen.branch.run.ovenLevel).toBe(4);
});
