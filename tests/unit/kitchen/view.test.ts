import { describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '../../../shared/basics/time';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { lateKitchen } from '../../balance/late-kitchen';
import { offersIn } from '../../balance/playthrough';
import { say, sayAll } from '../english';
import { testKitchen, type Seed } from './test-kitchen';

describe('revealing', () => {
  it('starts as simple as the core game, with two machines teased', () => {
    const career = testKitchen().career();
    expect(Object.values(career.revealed)).not.toContain(true);
    expect(career).toMatchObject({ machines: [], upgrades: [], locked: [{ id: 'fryer' }, { id: 'glazer' }] });
  });

  it('shows a machine at half its price, and keeps it once the donuts are spent', () => {
    const met = (lifetime: number) => testKitchen({ earned: lifetime }).career();
    expect(met(9999).machines).toEqual([]);
    expect(met(10_000)).toMatchObject({
      machines: [{ id: 'fryer' }],
      locked: [{ id: 'glazer' }, { id: 'conveyor' }],
    });
  });

  it('shows the oven when it fills', () => {
    const shown = (multiplier: number) => testKitchen({ owned: { multiplier } }).career().revealed.oven;
    expect([shown(24), shown(25)]).toEqual([false, true]);
  });

  it('teases upgrades once every machine is met', () => {
    expect(sayAll(testKitchen({ earned: 1e25 }).career().locked)).toMatchObject([
      { kind: 'upgrade', id: 'floured-hands', hint: 'Own 50 Auto Clickers' },
      { kind: 'upgrade', id: 'fryer-10', hint: 'Own 10 Deep Fryers' },
    ]);
  });
});

describe('advice', () => {
  const best = (seed: Seed) => {
    const { core, career } = testKitchen(seed);
    return offersIn({ ...core(), ...career() })
      .filter(({ advice }) => advice?.best)
      .map(({ id }) => id);
  };

  it('gives the gain, the wait and the payback', () => {
    expect(testKitchen({ donuts: 21, owned: { autoClicker: 2 } }).core().autoClickers.advice).toMatchObject({
      addsPerSecond: '1',
      addsPerClick: '0',
      addsShare: 0.2,
      wait: 50,
      paybackSeconds: 121,
    });
  });

  it('gives no time to afford while nothing makes donuts', () => {
    expect(testKitchen().core().multipliers.advice).toMatchObject({
      addsPerClick: '0.2',
      wait: 'needsClicks',
    });
  });

  it('takes the side of a fork that suits how this player plays', () => {
    const paybacks = (clicksAnHour: number) => {
      const { act, wait, career } = testKitchen({
        owned: { autoClicker: 100, multiplier: 40, oven: 3, fryer: 30 },
        upgrades: UPGRADES.filter(({ picture }) => picture.kind === 'hand').map(({ id }) => id),
      });
      for (let batch = 0; batch < 1000; batch++) {
        act({ type: 'click', times: 100 });
        wait(Math.round((HOUR * 100) / clicksAnHour));
      }
      const payback = (id: string) => career().upgrades.find((one) => one.id === id)!.advice!.paybackSeconds!;
      return payback('sleeves-up') < payback('feet-up') ? 'sleeves-up' : 'feet-up';
    };
    expect([paybacks(20_000), paybacks(200)]).toEqual(['sleeves-up', 'feet-up']);
  });

  it('marks one best buy', () => {
    expect(best({})).toEqual(['multiplier']);
    expect(best({ owned: { multiplier: 25 } })).toEqual(['autoClicker']);
    expect(best({ owned: { multiplier: 25, autoClicker: 40 } })).toEqual(['oven']);
  });

  it('counts the Multipliers that a bigger oven would hold', () => {
    const { oven } = testKitchen({ owned: { multiplier: 25, autoClicker: 1 } }).career();
    expect(oven.advice!.addsShare).toBeCloseTo(1.2 ** 5 - 1);
  });

  it('promises what each purchase then gives', () => {
    const start = () =>
      testKitchen({ ...lateKitchen(), donuts: 1e40, upgrades: ['wrist-flick'], perks: [], bulk: 10 });
    const { core, career } = start();
    const offers = offersIn({ ...core(), ...career() }).filter(({ id, advice }) => advice && id !== 'oven');
    expect(offers.length).toBeGreaterThan(90);
    for (const offer of offers) {
      const buyer = start();
      buyer.act(
        'count' in offer ? { type: 'buy', item: offer.id } : { type: 'buyUpgrade', upgrade: offer.id },
      );
      const promised = (now: string, adds: string) => Number(now) + Number(adds);
      const { addsPerSecond, addsPerClick, paybackSeconds } = offer.advice!;
      expect(
        Number(buyer.core().donutsPerSecond) / promised(core().donutsPerSecond, addsPerSecond),
      ).toBeCloseTo(1, 10);
      expect(Number(buyer.core().clickValue) / promised(core().clickValue, addsPerClick)).toBeCloseTo(1, 10);
      expect(paybackSeconds).toBeGreaterThan(0);
    }
  });
});

describe('stats', () => {
  it('keeps the totals', () => {
    const { act, wait, stats } = testKitchen({ owned: { autoClicker: 1, fryer: 1 } });
    act({ type: 'click', times: 12 });
    wait(10 * SECOND);
    act({ type: 'buy', item: 'multiplier' });
    expect(stats()).toMatchObject({
      lifetimeDonuts: '62',
      handmadeDonuts: '12',
      clicks: 12,
      careerSeconds: 10,
      producers: [
        { id: 'autoClicker', donutsPerSecond: '1.2', share: 0.2 },
        { id: 'fryer', donutsPerSecond: '4.8', share: 0.8 },
      ],
    });
  });

  it('lists bonuses that multiply up to what a machine and a click really make', () => {
    const { core, stats, context, kitchen } = testKitchen({
      ...lateKitchen(),
      boosts: { 'sugar-rush': SECOND },
    });
    context.townBonus = 2.5;
    const { bonuses, producers } = sayAll(stats());
    const listedFor = (what: string) =>
      bonuses
        .filter(({ target }) => target === 'Everything' || target === what)
        .reduce((product, { factor }) => product * Number(factor), 1);
    const fryers = Number(producers.find(({ id }) => id === 'fryer')!.donutsPerSecond);
    expect((kitchen.branch.run.machines.fryer! * 4 * listedFor('Deep Fryers')) / fryers).toBeCloseTo(1, 9);
    expect(listedFor('Your clicks') / Number(core().clickValue)).toBeCloseTo(1, 9);
    expect(bonuses).toContainEqual({ source: 'The Town', target: 'Everything', factor: '2.5' });
  });

  it('lists no bonus in a new Career', () => {
    expect(testKitchen().stats().bonuses).toEqual([]);
  });
});

describe('the news', () => {
  function linesHeard(seed: Seed) {
    const { wait, career } = testKitchen({ ...seed, autoBuyerOn: false });
    return new Set(Array.from({ length: 150 }, () => (wait(20 * SECOND), say(career().news))));
  }

  it('speaks of a machine only once it is owned', () => {
    expect([...linesHeard({})].join()).not.toContain('Doris');
    expect([...linesHeard({ owned: { fryer: 1 } })].join()).toContain('Doris');
  });

  it('has plenty to say late on, and has dropped the opening day’s', () => {
    const lines = linesHeard(lateKitchen());
    expect(lines.size).toBeGreaterThanOrEqual(55);
    expect([...lines].join()).not.toContain('The shop is open');
  });
});
