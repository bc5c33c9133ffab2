import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR } from '../../../shared/basics/time';
import { SITE_IDS } from '../../../shared/branches/content/sites';
import { pairId, PAIRS } from '../../../shared/branches/content/twists';
import { priceOfAll } from '../../../shared/branches/rosettes/holding';
import {
  MOST_RETIREMENTS_ALONE,
  PRIVILEGE_IDS,
  PRIVILEGES,
  ROSETTES,
} from '../../../shared/branches/content/privileges';
import { unspentSprinkles } from '../../../shared/kitchen/retirement';
import { sprinkleBonus } from '../../../shared/kitchen/setup';
import { atTheEnding, inBranch } from '../../balance/branches/seed';
import { act, wait } from '../game/games';
import { decide, grant, look, quietShop, readyToLeave, retire, setupIn } from './shops';

const hold = (game, ...privileges) => decide(game, { type: 'hold', privileges });
const newShop = () => inBranch(readyToLeave(), 'castle', { isNew: true });

describe('the tree', () => {
  it('has twenty or more privileges, each listed after the one that it grows from', () => {
    expect(PRIVILEGE_IDS.length).toBeGreaterThanOrEqual(20);
    const misplaced = PRIVILEGE_IDS.filter(
      (id, place) => PRIVILEGE_IDS.indexOf(PRIVILEGES[id].after) >= place,
    );
    expect(misplaced).toEqual([]);
  });

  it('costs more than can ever be earned', () => {
    const game = atTheEnding(readyToLeave());
    const { branches } = game.career;
    for (const site of SITE_IDS) branches.ribbons[site].beyond = ROSETTES.mostBeyond;
    branches.pairsWon = PAIRS.map(pairId);
    expect(look(game, 'rosettes').earned).toBeLessThan(priceOfAll(PRIVILEGE_IDS));
  });

  it('refuses a privilege without the one before it, or beyond the player’s means', () => {
    const game = readyToLeave();
    expect(() => hold(game, 'leaving-date')).toRefuse('privilegeLocked');
    expect(() => hold(game, 'packed-bag', 'night-shift')).toRefuse('tooFewRosettes', { price: 4, earned: 3 });
  });

  it('can be added to at any time, and taken back once for each retirement', () => {
    const game = quietShop('castle');
    hold(game, 'packed-bag', 'night-shift');
    hold(game, 'packed-bag', 'removal-van');
    hold(game, 'packed-bag', 'removal-van', 'usual-order');
    expect(() => hold(game, 'packed-bag')).toRefuse('rosettesPinned');
    retire(game);
    hold(game, 'packed-bag');
    expect(look(game, 'rosettes').spare).toBe(4);
  });

  it('sells back the Multipliers that a returned privilege made room for', () => {
    const game = quietShop('castle');
    grant(game, 'second-shelf');
    const { core } = game.career.kitchen.branch.run;
    const room = (core.multipliers = setupIn(game).ovenRoom);
    hold(game, 'packed-bag');
    expect(core.multipliers).toBe(room - 1);
  });
});

describe('what rosettes take over', () => {
  it('starts a new shop shopping by itself, with no sprinkles owed', () => {
    const game = newShop();
    wait(game, HOUR);
    expect(game.career.kitchen.branch.run.machines.fryer).toBeGreaterThan(0);
    act(game, 'kitchen', { type: 'retire' });
    expect(unspentSprinkles(game.career.kitchen)).toBe(game.career.kitchen.branch.sprinkles);
  });

  it('takes the side of a choice that the player prefers, even one that adds nothing unattended', () => {
    const game = newShop();
    grant(game, 'usual-order');
    for (const upgrade of ['feet-up', 'sleeves-up']) decide(game, { type: 'prefer', upgrade });
    wait(game, DAY);
    const { upgrades, ovenLevel } = game.career.kitchen.branch.run;
    expect(ovenLevel).toBeGreaterThan(3);
    expect(upgrades.filter((id) => id.endsWith('-up'))).toEqual(['sleeves-up']);
  });

  it('remembers a side taken by hand', () => {
    const game = quietShop('castle');
    game.career.kitchen.branch.run.core.donuts = new Amount(1e30);
    act(game, 'kitchen', { type: 'buyUpgrade', upgrade: 'old-ways' });
    expect(game.career.branches.favourites).toEqual(['old-ways']);
  });

  it('buys perks at a retirement', () => {
    const game = quietShop('castle');
    grant(game, 'souvenir-shelf');
    retire(game);
    expect(game.career.kitchen.branch.perks).toContain('alarm-clock');
  });
});

describe('Fred’s rule', () => {
  function ruled(percent) {
    const game = newShop();
    grant(game, 'leaving-date');
    decide(game, { type: 'setRetireAt', percent });
    return game;
  }

  it.each([25, 100])('has him go as soon as the bonus would rise by %d%%', (percent) => {
    const game = ruled(percent);
    const bonuses = [1];
    wait(game, 20 * DAY, ({ event }) => {
      if (event.type === 'retiredByRule') bonuses.push(bonuses.at(-1) + sprinkleBonus(event.sprinkles) - 1);
    });
    const rises = bonuses.slice(1).map((bonus, index) => (bonus / bonuses[index] - 1) * 100);
    expect(Math.min(...rises)).toBeGreaterThan(percent - 0.001);
    expect(Math.max(...rises)).toBeLessThan(percent + 10);
  });

  it('stops after five in a row, until the player does something', () => {
    const game = ruled(25);
    const { kitchen } = game.career;
    wait(game, 30 * DAY);
    expect(kitchen.retirements).toBe(MOST_RETIREMENTS_ALONE);
    act(game, 'kitchen', { type: 'click' });
    wait(game, 1000);
    expect(kitchen.retirements).toBe(MOST_RETIREMENTS_ALONE + 1);
  });

  it('does nothing once its privilege is given back', () => {
    const game = ruled(25);
    hold(game, 'packed-bag');
    wait(game, 5 * DAY);
    expect(game.career.kitchen.retirements).toBe(0);
  });
});
