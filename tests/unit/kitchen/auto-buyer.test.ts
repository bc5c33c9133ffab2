import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { advanceGame } from '../../../shared/game/advance';
import { applyCommand } from '../../../shared/game/commands';
import { kitchenContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { advanceKitchen } from '../../../shared/kitchen/advance';
import { viewKitchen } from '../../../shared/kitchen/view';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';
import { testKitchen, type Seed } from './test-kitchen';

const withPerk = (seed: Seed) => testKitchen({ sprinkles: 10, perks: ['shopping-list'], ...seed });

it('shops every five seconds, and tells nobody', () => {
  const { wait, kitchen, events } = withPerk({ donuts: 1e5 });
  wait(4999);
  expect(kitchen.branch.run.core.multipliers).toBe(0);
  wait(1);
  expect(kitchen.branch.run.core.multipliers).toBeGreaterThan(0);
  expect(kitchen.branch.run.core.autoClickers).toBeGreaterThan(0);
  expect(events).toEqual([]);
});

it('builds a Kitchen up overnight, and leaves each choice to the player', () => {
  const { wait, kitchen, career } = withPerk({ owned: { autoClicker: 25, multiplier: 25 } });
  wait(8 * HOUR);
  expect(kitchen.branch.run.machines.conveyor).toBeGreaterThan(10);
  expect(kitchen.branch.run.upgrades).toContain('glazer-25');
  expect(career().upgrades.map(({ id }) => id)).toEqual(expect.arrayContaining(['sleeves-up', 'feet-up']));
});

it('can be switched off', () => {
  const { act, wait, donuts, career } = withPerk({ donuts: 1e5 });
  act({ type: 'setAutoBuyer', on: false });
  wait(HOUR);
  expect([donuts(), career().retirement.autoBuyer, career().savingFor]).toEqual(['100000', false, null]);
});

it('does nothing without its perk', () => {
  const { act, wait, donuts, career } = testKitchen({ donuts: 1e5 });
  expect(() => act({ type: 'setAutoBuyer', on: true })).toRefuse('noAutoBuyer');
  expect(() => act({ type: 'saveFor', offer: 'oven' })).toRefuse('noAutoBuyer');
  wait(HOUR);
  expect([donuts(), career().retirement.autoBuyer]).toEqual(['100000', null]);
});

describe('a pin', () => {
  const busy = () => withPerk({ owned: { autoClicker: 40, multiplier: 25 } });

  it('is saved for in place of the oven, bought, and then let go', () => {
    const { act, wait, career, kitchen } = busy();
    expect(career().savingFor).toEqual({ id: 'oven', pinned: false });
    act({ type: 'saveFor', offer: 'glazer' });
    expect(career().savingFor).toEqual({ id: 'glazer', pinned: true });
    while (kitchen.branch.run.pinned) wait(5 * SECOND);
    expect(kitchen.branch.run.machines.glazer).toBeGreaterThan(0);
    expect(career().savingFor).toEqual({ id: 'oven', pinned: false });
  });

  it('is the one way that Fred takes a side of a fork', () => {
    const { act, wait, kitchen } = busy();
    wait(HOUR);
    act({ type: 'saveFor', offer: 'feet-up' });
    wait(MINUTE);
    expect(kitchen.branch.run.upgrades).toContain('feet-up');
  });

  it('is refused for what is not on sale', () => {
    expect(() => busy().act({ type: 'saveFor', offer: 'planet-25' })).toRefuse('notOnSale');
  });
});

describe.each(['day-30.json', 'day-180.json'])('on %s', (name) => {
  function opened(autoBuyerOn: boolean) {
    const game = readSave(releasedText(name));
    const { kitchen } = game.career;
    kitchen.autoBuyerOn = autoBuyerOn;
    const context = kitchenContext(game.career, ignoreEvents);
    const ovenWait = Number(viewKitchen(kitchen, context).career!.oven.advice!.wait) * SECOND;
    return { game, kitchen, context, ovenWait };
  }

  it('gets the next oven no later than saving by hand would, and when the countdown said', () => {
    const { kitchen, context, ovenWait } = opened(true);
    const level = kitchen.branch.run.ovenLevel;
    expect(ovenWait).toBeGreaterThan(HOUR);
    expect(ovenWait).toBeLessThanOrEqual(opened(false).ovenWait);
    advanceKitchen(kitchen, Math.floor(ovenWait) - SECOND, context);
    expect(kitchen.branch.run.ovenLevel).toBe(level);
    advanceKitchen(kitchen, 7 * SECOND, context);
    expect(kitchen.branch.run.ovenLevel).toBe(level + 1);
  });

  it('earns the same in the 8 hours after a retirement, closed or open', () => {
    const [closed, open] = [8 * HOUR, 7 * SECOND].map((tick) => {
      const { game, kitchen } = opened(true);
      advanceGame(game, game.advancedTo + DAY, ignoreEvents);
      applyCommand(game, { place: 'kitchen', action: { type: 'retire' } }, ignoreEvents);
      const end = game.advancedTo + 8 * HOUR;
      while (game.advancedTo < end) advanceGame(game, Math.min(end, game.advancedTo + tick), ignoreEvents);
      return kitchen.branch.run.donutsMade.toNumber();
    });
    expect(open).toBeGreaterThan(1e20);
    expect(closed / open).toBeCloseTo(1, 3);
  });
});
