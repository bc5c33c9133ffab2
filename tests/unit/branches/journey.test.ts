import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR } from '../../../shared/basics/time';
import { BRANCH_IDS, BRANCHES, EARTH_IDS, RANKS } from '../../../shared/branches/content/sites';
import { PAIRS } from '../../../shared/branches/content/twists';
import { rulesOf } from '../../../shared/branches/rules';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { BRANCH_MACHINE_IDS, ITEMS } from '../../../shared/kitchen/content/items';
import { curveOf } from '../../../shared/kitchen/prices';
import { newBranch } from '../../../shared/kitchen/state';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';
import { atTheEnding, inBranch, withRibbon } from '../../balance/branches/seed';
import { releasedText } from '../../fixtures/released';
import { act, busyGame, reloaded, wait } from '../game/games';
import { decide, look, madeBy, quietShop, readyToLeave, setupIn } from './shops';

const open = (game, site, twists?) => decide(game, { type: 'openBranch', site, twists });

describe('opening a branch', () => {
  it('needs the ribbon', () => {
    const game = busyGame();
    meet(game.career, 'branches');
    expect(() => open(game, 'harbour')).toRefuse('noRibbon');
  });

  it('leaves the Kitchen, sprinkles and perks, and keeps all else', () => {
    const game = readyToLeave();
    Object.assign(game.career.kitchen.branch, { sprinkles: 500, perks: ['slippers'] });
    const { kitchen, branches, recipes, achievements, ...others } = toSave(game).career;
    open(game, 'harbour');
    const after = toSave(game).career;
    expect(game.career.kitchen.branch).toEqual(newBranch());
    expect(after).toMatchObject(others);
    expect({ ...after.kitchen, branch: null }).toEqual({ ...kitchen, branch: null });
    expect(after.recipes.ingredients).toEqual([...recipes.ingredients, 'salt']);
    expect(after.achievements).toEqual([...achievements, 'first-branch']);
    expect(after.branches.ribbons).toEqual(branches.ribbons);
    expect(after.branches.left).toMatchObject([
      { site: 'home', sprinkles: 500, donutsMade: kitchen.branch.donutsMade },
    ]);
  });

  it('offers the first four in any order, each once, and then the Moon', () => {
    const game = readyToLeave();
    for (const site of EARTH_IDS.toReversed()) {
      expect(() => open(game, 'moon', PAIRS[0])).toRefuse('siteClosed');
      open(game, site);
      expect(() => open(withRibbon(game), site)).toRefuse('siteClosed');
    }
    expect(() => open(game, 'moon', ['stair'])).toRefuse('pickTwoTwists');
    open(game, 'moon', ['heirlooms', 'ships']);
    expect(Object.keys(game.career.branches.here.twists)).toEqual(['ships', 'heirlooms']);
    expect(look(game, 'branches').journey).toEqual(['home', ...EARTH_IDS.toReversed(), 'moon']);
  });

  it('sets each ribbon higher than the last', () => {
    const ribbons = RANKS.map(({ ribbon }) => ribbon);
    expect([...new Set(ribbons)].sort((one, other) => one - other)).toEqual(ribbons);
  });

  it.each(BRANCH_IDS)('leaves the core prices alone at the %s', (site) => {
    const rules = rulesOf({ site, rank: RANKS.length - 1 });
    for (const item of ['multiplier', 'autoClicker'] as const) expect(curveOf(rules, item)).toBe(ITEMS[item]);
  });
});

describe('a branch’s own machine', () => {
  it.each(BRANCH_IDS)('is the only one of the five sold at the %s, where it earns its place', (site) => {
    const game = quietShop(site);
    const { machine } = BRANCHES[site];
    const { output } = setupIn(game);
    expect(madeBy(game)[machine] / output.produced).toBeGreaterThan(0.01);
    for (const item of BRANCH_MACHINE_IDS.filter((id) => id !== machine))
      expect(() => act(game, 'kitchen', { type: 'buy', item })).toRefuse('atTheLimit');
  });

  const withCount = (site, count) => {
    const game = quietShop(site);
    game.career.kitchen.branch.run.machines[BRANCHES[site].machine] = count;
    return game;
  };

  it('is a trawler that does better in a fleet', () => {
    expect(madeBy(withCount('harbour', 100)).trawler / madeBy(withCount('harbour', 50)).trawler).toBeCloseTo(
      3.2,
    );
  });

  it('is a glacier that grows with the Kitchen’s age', () => {
    const game = withCount('lodge', 50);
    const young = madeBy(game).glacier;
    wait(game, 2 * DAY);
    expect(madeBy(game).glacier / young).toBeCloseTo(3);
  });

  it('is a sleeper that works hardest when left alone', () => {
    const game = withCount('train', 50);
    act(game, 'kitchen', { type: 'click' });
    const watched = madeBy(game).sleeper;
    wait(game, HOUR);
    expect(madeBy(game).sleeper / watched).toBeCloseTo(3);
  });

  it('is a dragon that copies the best of the others', () => {
    const game = withCount('castle', 50);
    const before = madeBy(game);
    game.career.kitchen.branch.run.machines.planet *= 10;
    const after = madeBy(game);
    const best = (made) => Math.max(...Object.values({ ...made, dragon: 0 }));
    expect((after.dragon - before.dragon) / (best(after) - best(before))).toBeCloseTo(0.5);
  });

  it('is a bouncer that presses the big donut', () => {
    expect(setupIn(withCount('moon', 120)).output.presses).toBe(2);
  });
});

describe('the ending', () => {
  it('waits for the Moon’s ribbon, and comes once', () => {
    const end = (game) => decide(game, { type: 'retireForGood' });
    expect(() => end(quietShop('moon'))).toRefuse('notTheEnd');
    const game = atTheEnding(readyToLeave());
    const before = look(game, 'rosettes').earned;
    end(game);
    expect(game.career.achievements).toContain('the-ending');
    expect(look(game, 'rosettes').earned, 'with those that were left at home').toBe(before + 4);
    expect(() => end(game)).toRefuse('notTheEnd');
  });

  it('lets any branch be run again with any two twists, and be left at any time', () => {
    const game = atTheEnding(readyToLeave());
    decide(game, { type: 'retireForGood' });
    open(game, 'lodge', PAIRS[1]);
    for (const pair of PAIRS) {
      open(game, 'harbour', pair);
      withRibbon(game);
    }
    expect(game.career.achievements).toContain('every-pair');
    expect(reloaded(game).career.branches.left).toHaveLength(6);
  });
});

describe('a save that stayed at home for 180 days', () => {
  it('is repaid in rosettes, and is never made to leave', () => {
    const game = readSave(releasedText('day-180.json'));
    const { sprinkles, perks } = game.career.kitchen.branch;
    meet(game.career, 'branches');
    wait(game, 30 * DAY);
    expect(look(game, 'rosettes').earned).toBe(look(readyToLeave(), 'rosettes').earned + 4);
    expect(game.career.branches.here.site).toBe('home');
    expect(game.career.kitchen.branch).toMatchObject({ sprinkles, perks });
    expect(listReady(game.career).map(({ id }) => id)).toContain('ribbon');
  });
});

it('gives a rosette each time that the ribbon is trebled, four at most', () => {
  const game = inBranch(readyToLeave(), 'castle', { isNew: true });
  const earnedAt = (times) => {
    game.career.kitchen.branch.donutsMade = new Amount(RANKS[1].ribbon).times(times);
    wait(game, 1);
    return look(game, 'rosettes').earned;
  };
  expect([0.99, 1, 2.99, 3.01, 82, 1e6].map(earnedAt)).toEqual([5, 8, 8, 9, 12, 12]);
});
