import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { COUNT_LIMIT } from '../../../shared/kitchen/content/items';
import { DonutMaker } from '../../../shared/kitchen/donut-maker';

function makerWith(donuts: number | string, autoClickers = 0, multipliers = 0) {
  return new DonutMaker({ donuts: new Amount(donuts), autoClickers, multipliers });
}

describe('clicking', () => {
  it('starts at nothing and makes one donut a click', () => {
    const maker = new DonutMaker();
    expect(maker.getDonutCount().toString()).toBe('0');
    maker.click();
    expect(maker.getDonutCount().toString()).toBe('1');
  });

  it('is worth 1.2 times more with each Multiplier', () => {
    const values = [0, 1, 2, 3].map((multipliers) => makerWith(0, 0, multipliers).getClickValue().toString());
    expect(values).toEqual(['1', '1.2', '1.44', '1.728']);
  });

  it('makes exactly 12 donuts from ten clicks with one Multiplier', () => {
    const maker = makerWith(0, 0, 1);
    for (let click = 0; click < 10; click++) maker.click();
    expect(maker.getDonutCount().toString()).toBe('12');
  });
});

describe('Auto Clickers', () => {
  it('cost 100, then 10% more each, to the nearest donut', () => {
    const costs = Array.from({ length: 8 }, (_, owned) =>
      makerWith(0, owned).getAutoClickerCost().toNumber(),
    );
    expect(costs).toEqual([100, 110, 121, 133, 146, 161, 177, 195]);
  });

  it('sells the second for exactly 110', () => {
    const maker = makerWith(110, 1);
    expect(maker.canAffordAutoClicker()).toBe(true);
    expect(maker.buyAutoClicker()).toBe(true);
    expect([maker.getDonutCount().toString(), maker.getAutoClickerCount()]).toEqual(['0', 2]);
  });

  it('changes nothing when a fraction of a donut short', () => {
    const maker = makerWith('99.999');
    expect(maker.canAffordAutoClicker()).toBe(false);
    expect(maker.buyAutoClicker()).toBe(false);
    expect([maker.getDonutCount().toString(), maker.getAutoClickerCount()]).toEqual(['99.999', 0]);
  });

  it('each click once a second, for what the player’s click is worth', () => {
    const maker = makerWith(0, 5, 2);
    expect(maker.getDonutsPerSecond().toString()).toBe('7.2');
    maker.activateAutoClickers();
    expect(maker.getDonutCount().toString()).toBe('7.2');
    maker.activateAutoClickers(10);
    expect(maker.getDonutCount().toString()).toBe('79.2');
  });
});

describe('Multipliers', () => {
  it('cost 10, then 10% more each, to the nearest donut', () => {
    const costs = Array.from({ length: 8 }, (_, owned) =>
      makerWith(0, 0, owned).getMultiplierCost().toNumber(),
    );
    expect(costs).toEqual([10, 11, 12, 13, 15, 16, 18, 19]);
  });

  it('are out of reach at 9 donuts and bought at 10', () => {
    const maker = makerWith(9);
    expect([maker.canAffordMultiplier(), maker.buyMultiplier(), maker.getMultiplierCount()]).toEqual([
      false,
      false,
      0,
    ]);
    maker.click();
    expect([maker.canAffordMultiplier(), maker.buyMultiplier(), maker.getMultiplierCount()]).toEqual([
      true,
      true,
      1,
    ]);
    expect(maker.getDonutCount().toString()).toBe('0');
  });

  it('stop at the count limit, where a click still fits in a save', () => {
    const maker = makerWith('1e9000000', COUNT_LIMIT, COUNT_LIMIT);
    expect([maker.buyMultiplier(), maker.buyAutoClicker()]).toEqual([false, false]);
    expect(maker.getDonutsPerSecond().e).toBe(7_918_132);
  });
});

it('resets to no donuts, nothing owned and the first prices', () => {
  const maker = makerWith(5000, 7, 9);
  maker.reset();
  expect(maker.getDonutCount().toString()).toBe('0');
  expect([maker.getAutoClickerCount(), maker.getMultiplierCount()]).toEqual([0, 0]);
  expect([maker.getAutoClickerCost().toNumber(), maker.getMultiplierCost().toNumber()]).toEqual([100, 10]);
});

it.each([-1, 0, 1.5, NaN])('refuses to price or sell %s of something', (quantity) => {
  const maker = makerWith(5000, 7, 9);
  expect(() => maker.buyAutoClicker(quantity)).toThrow('whole number from 1');
  expect(() => maker.buyMultiplier(quantity)).toThrow('whole number from 1');
  expect([maker.getDonutCount().toString(), maker.getAutoClickerCount()]).toEqual(['5000', 7]);
});
