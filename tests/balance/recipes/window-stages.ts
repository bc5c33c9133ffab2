import { bestOf } from '../../../shared/basics/lists';
import { newRandom, randomInteger } from '../../../shared/basics/random';
import { meet } from '../../../shared/game/introductions';
import type { Career } from '../../../shared/game/state';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { standsFor, type Arrangement } from '../../../shared/recipes/window/state';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';
import { improve } from './window-search';
import type { Worth } from './window-worth';

/** A released save, and how many recipes have been found, in the book's order. */
export const STAGES = {
  twoStands: ['day-3', 6],
  larder: ['day-3', 12],
  garden: ['day-30', 20],
  middle: ['day-30', 29],
  wholeBook: ['day-30', 40],
  late: ['day-180', 40],
  /** As in a new branch. */
  startingOver: ['day-3', 40],
} as const;
export type Stage = keyof typeof STAGES;

export function careerAt(stage: Stage): Career {
  const [save, found] = STAGES[stage];
  const { career } = readSave(releasedText(`${save}.json`));
  meet(career, 'recipes');
  career.recipes!.found = RECIPE_IDS.slice(0, found);
  career.recipes!.book.riddles = [];
  return career;
}

/** Full ones, the same every time. */
export function randomWindows({ recipes }: Career, count: number): Arrangement[] {
  const random = newRandom(1);
  return Array.from({ length: count }, () => {
    const left = [...recipes!.found];
    const take = () => left.splice(randomInteger(random, 0, left.length - 1), 1)[0]!;
    return Array.from({ length: standsFor(left.length) }, take);
  });
}

export function bestWindow(career: Career, worth: Worth, starts = 3): Arrangement {
  const improved = randomWindows(career, starts).map((start) => improve(start, career.recipes!.found, worth));
  return bestOf(improved, worth)!;
}
