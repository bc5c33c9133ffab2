import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILDING_TYPES } from '../../../../shared/town/content/catalogue';
import { ROLES } from '../../../../shared/town/content/roles';
import { allLots } from '../../../../shared/town/lots';
import { scoreAndExplain } from '../../../../shared/town/scoring/explain';
import { scoreLayouts } from '../../../../shared/town/scoring/layouts';
import { scoreTown } from '../../../../shared/town/scoring/score';
import { settleWorkers } from '../../../../shared/town/scoring/settle';
import cases from '../../../fixtures/town/cases.json';
import { say, sayAll } from '../../english';
import { skilled } from '../test-town';

const manned = (type, x, y, skills) => ({ type, x, y, workers: [skilled(skills)] });
const empty = (type, x, y) => ({ type, x, y, workers: [] });
const firstMakes = (...places) => scoreTown(places).buildings[0].prestige;

const anyWorker = fc.record(Object.fromEntries(ROLES.map((role) => [role, fc.integer({ min: 1, max: 10 })])));
// A few types to a town, so that givers of one type crowd each other.
const anyTown = fc
  .tuple(
    fc.shuffledSubarray(BUILDING_TYPES, { minLength: 1, maxLength: 12 }),
    fc.shuffledSubarray(allLots(7)),
  )
  .chain(([types, lots]) =>
    fc.tuple(
      ...lots.map(({ x, y }) =>
        fc.record({
          type: fc.constantFrom(...types),
          x: fc.constant(x),
          y: fc.constant(y),
          workers: fc.array(fc.option(anyWorker), { maxLength: 4 }),
        }),
      ),
    ),
  );

describe('worked cases', () => {
  it.each(cases)('$name', ({ layout, expected }) => {
    expect(scoreLayouts([layout], expect.unreachable)).toEqual([expected]);
  });
});

describe('the evaluator', () => {
  it('applies Flair, then Teamwork, then flat Prestige, rounding down each time', () => {
    // 55 × 1.1 makes 60; Flair +60% makes 96; Teamwork +20% makes 115; the Office adds 10.
    const roastery = manned('coffee-roastery', 0, 0, { barista: 2 });
    expect(firstMakes(roastery, manned('canteen', 1, 0), manned('office', 0, 1))).toBe(125);
  });

  it('takes Teamwork from at most three givers of a type', () => {
    const canteens = [0, 1, 2].flatMap((x) => [manned('canteen', x, 0), manned('canteen', x, 2)]);
    expect(firstMakes(manned('van', 1, 1), ...canteens)).toBe(16);
  });

  it('gives a bonus only to the group that it names', () => {
    const warehouse = manned('warehouse', 1, 0);
    expect(firstMakes(manned('van', 0, 0), warehouse)).toBe(13);
    expect(firstMakes(manned('house', 0, 0), warehouse)).toBe(15);
  });

  it('stops a tally at its limit, and never counts the building itself', () => {
    const offices = allLots(3)
      .slice(1)
      .map(({ x, y }) => empty('big-office', x, y));
    expect(firstMakes(manned('bank', 0, 0))).toBe(60);
    expect(firstMakes(manned('bank', 0, 0), ...offices)).toBe(114);
  });

  it('counts different types, and different families, once each', () => {
    const neighbours = [empty('van', 1, 0), empty('van', 0, 1), empty('garage', 1, 1)];
    const flairOf = (type) => scoreTown([manned(type, 0, 0), ...neighbours]).buildings[0].stats.flair;
    expect(flairOf('department-store')).toBe(16);
    expect(flairOf('biodome')).toBe(50);
  });

  it('keeps an automated building on, with flat Prestige but no Teamwork or added slots', () => {
    const neighbours = [manned('canteen', 1, 0), manned('garage', 0, 1), manned('research-building', 1, 1)];
    const [tower, canteen] = scoreTown([empty('water-tower', 0, 0), ...neighbours]).buildings;
    expect(tower).toMatchObject({ prestige: 90, stats: { status: 'automated', slots: 0 } });
    expect(canteen.stats.teamwork).toBe(50);
  });

  it('lets a range of 0 cover a neighbour only with Reach', () => {
    const town = [manned('office', 1, 0), empty('solar-farm', 0, 0)];
    expect(firstMakes(...town)).toBe(30);
    expect(firstMakes(...town, manned('van', 0, 1))).toBe(40);
  });

  it('never lets a building make less than 0', () => {
    expect(firstMakes(manned('launch-pad', 0, 0), empty('house', 1, 1))).toBe(0);
  });

  it('stops the worker discount at 50%', () => {
    const centers = allLots(4)
      .slice(1)
      .map(({ x, y }) => manned('wellness-center', x, y));
    expect(scoreTown([empty('house', 0, 0), empty('house', 4, 4), ...centers]).workerDiscountPercent).toBe(
      50,
    );
  });
});

describe('the breakdown', () => {
  it('names each source, and the givers that were too many', () => {
    const garages = allLots(2).map(({ x, y }) => manned('garage', x, y));
    const { breakdown, affects } = scoreAndExplain(garages, 0).explanation;
    expect(breakdown.map(({ label, prestige }) => [say(label), prestige])).toEqual([
      ['1 worker at base value 10', 10],
      ['Prestige +30 from Garage ×3 (1 more in range, not counted)', 30],
    ]);
    expect(affects).toHaveLength(3);
  });

  it('tells which of a building’s own effects are working, and what support it gets', () => {
    const town = [manned('skyscraper', 0, 0), empty('research-building', 4, 0), manned('van', 1, 1)];
    const { breakdown, effects, support } = scoreAndExplain(town, 0).explanation;
    expect(say(breakdown[1].label)).toBe('Pride +30: +30 per Research Building in range');
    expect(effects.map(({ working }) => working)).toEqual([true, false]);
    expect(sayAll(support)).toEqual([{ keyword: 'reach', label: 'Reach +1 from Van' }]);
  });
});

describe('in any town', () => {
  it('the order of building never matters', () => {
    const twoOrders = anyTown.chain((town) =>
      fc.tuple(fc.constant(town), fc.shuffledSubarray(town, { minLength: town.length })),
    );
    fc.assert(
      fc.property(twoOrders, ([town, shuffled]) => {
        const [first, second] = scoreLayouts([{ buildings: town }, { buildings: shuffled }], () => {});
        expect(second).toEqual({
          ...first,
          buildings: shuffled.map((place) => first.buildings[town.indexOf(place)]),
        });
      }),
      { numRuns: 200 },
    );
  });

  it('a building makes a whole number from 0 up, and its breakdown adds up to that', () => {
    fc.assert(
      fc.property(anyTown.map(settleWorkers), (town) => {
        for (const { stats, prestige } of scoreTown(town).buildings) {
          expect(Number.isInteger(prestige) && prestige >= 0).toBe(true);
          expect(
            scoreAndExplain(town, stats.index).explanation.breakdown.reduce(
              (sum, line) => sum + line.prestige,
              0,
            ),
          ).toBe(prestige);
        }
      }),
    );
  });
});
