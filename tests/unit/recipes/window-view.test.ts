import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meet } from '../../../shared/game/introductions';
import { TOPICS } from '../../../shared/recipes/content/window';
import { topicsOf } from '../../../shared/recipes/window/topics';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';
import { testWindow, windows } from './test-window';

it('files every recipe under a topic, and leaves no topic empty', () => {
  const { recipes } = testWindow().view();
  expect(recipes.filter(({ topics }) => topics.length === 0)).toEqual([]);
  expect(new Set(recipes.flatMap(({ topics }) => topics))).toEqual(new Set(TOPICS));
});

it('files a recipe under what it waits for, as well as what it does', () => {
  expect(topicsOf('night-shift')).toEqual(['everything', 'away']);
});

it('lists each effect of a draft once, as gained or kept', () => {
  const { arrange, view } = testWindow();
  arrange('old-faithful', 'mud-pie', 'carousel');
  fc.assert(
    fc.property(windows, (stands) => {
      const { gained, kept, draft } = view(stands);
      const lines = [...gained, ...kept].map(({ id }) => id);
      expect(new Set(lines).size).toBe(lines.length);
      expect(lines).toHaveLength(stands.filter(Boolean).length + draft.sets.length);
    }),
    { numRuns: 20 },
  );
});

it('gives the rise in each figure as a percentage', () => {
  const { rises, now, draft } = testWindow().view(['castaway']);
  expect(rises.donutsPerSecond).toBeGreaterThan(0);
  expect(1 + rises.donutsPerSecond / 100).toBeCloseTo(
    Number(draft.figures.donutsPerSecond) / Number(now.figures.donutsPerSecond),
  );
});

it('says who is asking to see a recipe, only while that is their request', () => {
  const { career, view } = testWindow();
  expect(view().requests).toEqual([]);
  meet(career, 'regulars');
  const { chaptersRead } = career.regulars!;
  const request = { who: 'constable', recipe: 'blue-lamp' };
  chaptersRead.constable = CHAPTERS.constable.findIndex((chapter) => chapter.request?.kind === 'window');
  expect(view().requests).toContainEqual(request);
  chaptersRead.constable += 1;
  expect(view().requests).not.toContainEqual(request);
});
