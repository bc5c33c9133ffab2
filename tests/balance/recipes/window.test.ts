import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { memoize } from '../../../shared/basics/memoize';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { favourOf } from '../../../shared/game/benefits';
import { RECIPE_IDS, type RecipeId } from '../../../shared/recipes/content/recipes';
import { improve, placing } from './window-search';
import { bestWindow, careerAt, randomWindows, STAGES, type Stage } from './window-stages';
import { AIMS, ROUTINES, worthIn, worthOfBenefits, type Aim } from './window-worth';

type Player = keyof typeof ROUTINES;

const solve = memoize((stage: Stage, player: Player, aim: Aim) => {
  const career = careerAt(stage);
  const worth = worthIn(career, ROUTINES[player], aim);
  const best = bestWindow(career, worth);
  return { career, worth, best, top: worth(best) };
});
const forDonuts = (stage: Stage, player: Player) => solve(stage, player, 'donuts');

describe('to a casual player', () => {
  it.each<Stage>(['larder', 'garden', 'middle', 'wholeBook', 'late'])(
    'the best window is worth ×1.5 to ×2: %s',
    (stage) => {
      expect(forDonuts(stage, 'casual').top).toBeGreaterThan(1.5);
      expect(forDonuts(stage, 'casual').top).toBeLessThan(2);
    },
  );

  it('two stands are worth a good deal less', () => {
    expect(forDonuts('twoStands', 'casual').top).toBeLessThan(1.35);
  });

  it.each<Stage>(['larder', 'middle', 'late'])(
    'all eight favours are worth no more than about ×1.2: %s',
    (stage) => {
      const worth = worthOfBenefits(careerAt(stage), ROUTINES.casual);
      expect(worth(CHARACTER_IDS.map(favourOf)) / worth([])).toBeLessThan(1.22);
    },
  );

  it.each<Stage>(['middle', 'wholeBook', 'late'])(
    'the best window is not the five best recipes: %s',
    (stage) => {
      const { career, worth, top } = forDonuts(stage, 'casual');
      const five = career.recipes!.found.toSorted((one, other) => worth([other]) - worth([one])).slice(0, 5);
      expect(top / worth(improve(five, five, worth))).toBeGreaterThan(1.04);
    },
  );
});

describe.each<Stage>(['larder', 'garden', 'middle', 'late'])('%s', (stage) => {
  it.each<Player>(['active', 'casual'])('thought beats chance by a fifth, for the %s player', (player) => {
    const { career, worth, top } = forDonuts(stage, player);
    expect(top / (sumOf(randomWindows(career, 100), worth) / 100)).toBeGreaterThan(1.2);
  });

  it('the casual player’s best window falls 5% short or more for the active player', () => {
    const active = forDonuts(stage, 'active');
    expect(active.worth(forDonuts(stage, 'casual').best) / active.top).toBeLessThan(0.95);
  });
});

it.each<Player>(['active', 'casual'])(
  'with the same recipes, an early best window is a poor late one: %s',
  (player) => {
    const late = forDonuts('late', player);
    expect(late.worth(forDonuts('startingOver', player).best) / late.top).toBeLessThan(0.9);
  },
);

it('has no recipe in every best window', () => {
  const bests = (['startingOver', 'wholeBook', 'late'] as const).flatMap((stage) =>
    (['active', 'casual'] as const).map((player) => forDonuts(stage, player).best),
  );
  expect(RECIPE_IDS.filter((id) => bests.every((best) => best.includes(id)))).toEqual([]);
});

it('has every recipe in a window within 5% of somebody’s best', () => {
  const situations = [
    ...(Object.keys(STAGES) as Stage[]).flatMap((stage) =>
      (['casual', 'active'] as const).map((player) => [stage, player, 'donuts'] as const),
    ),
    ...(Object.keys(AIMS) as Aim[]).map((aim) => ['middle', 'casual', aim] as const),
  ];
  const isGood = (id: RecipeId) =>
    situations.some((situation) => {
      const { career, worth, best, top } = solve(...situation);
      return (
        career.recipes!.found.includes(id) &&
        best.some((_, stand) => worth(placing(best, stand, id)) >= 0.95 * top)
      );
    });
  expect(RECIPE_IDS.filter((id) => !isGood(id))).toEqual([]);
});
