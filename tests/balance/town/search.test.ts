import { describe, expect, it } from 'vitest';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import findings from '../../fixtures/town/best-layouts.json';
import { CONTESTS, LADDER, onSmallestMap, readLayout } from './contests';
import { bestMix, bestOfOneType, prestigeOfLayout } from './search';

const QUICK_STEPS = 3000;

function expectFair(layout, { level, size }) {
  expect(layout.filter(({ type, x, y }) => BUILDINGS[type].level > level || x >= size || y >= size)).toEqual(
    [],
  );
}

function expectMixToWin(terms, mix, oneType) {
  expectFair([...mix, ...oneType], terms);
  expect(new Set(oneType.map(({ type }) => type)).size).toBe(1);
  const lead = prestigeOfLayout(mix, terms) / prestigeOfLayout(oneType, terms);
  expect(lead).toBeGreaterThanOrEqual(terms.level < 20 ? 1.25 : 1.5);
  if (terms.level < 20) return;
  expect(prestigeOfLayout(mix, terms, 10) / prestigeOfLayout(mix, terms, 1)).toBeGreaterThanOrEqual(1.4);
}

describe('a mix beats any one type, and from level 20 skill matters', () => {
  it.each(CONTESTS)('at level $level, in a fresh search of the smallest map', ({ level }) => {
    const terms = onSmallestMap(level);
    expectMixToWin(terms, bestMix(terms, QUICK_STEPS), bestOfOneType(terms, QUICK_STEPS));
  });

  it.each(CONTESTS)('at level $level, in the full search of the whole map', (terms) => {
    const { mix, oneType } = findings.contests[CONTESTS.indexOf(terms)];
    expectMixToWin(terms, readLayout(mix), readLayout(oneType));
  });
});

// If these fail after a change to the catalogue, run `npm run search-towns` again before tuning anything.
describe('the best layouts found, level by level', () => {
  const ladder = LADDER.map((terms, index) => ({ terms, layout: readLayout(findings.ladder[index]) }));

  it('use every building, each where the town would miss it', () => {
    const earningTheirLot = ladder.flatMap(({ terms, layout }) => {
      expectFair(layout, terms);
      const prestige = prestigeOfLayout(layout, terms);
      return layout.filter((_, index) => prestigeOfLayout(layout.toSpliced(index, 1), terms) < prestige);
    });
    expect(new Set(earningTheirLot.map(({ type }) => type))).toEqual(new Set(BUILDING_TYPES));
  });

  it('are still the best: neither an earlier level’s nor a fresh search’s beats them', () => {
    ladder.forEach(({ terms, layout }, index) => {
      const rivals = [
        bestMix(terms, QUICK_STEPS / 3),
        ...ladder.slice(0, index).map((earlier) => earlier.layout),
      ];
      const best = Math.max(...rivals.map((rival) => prestigeOfLayout(rival, terms)));
      expect(prestigeOfLayout(layout, terms), `level ${terms.level}`).toBeGreaterThanOrEqual(best);
    });
  });
});
