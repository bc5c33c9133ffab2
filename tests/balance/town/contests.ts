import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { SMALLEST_MAP } from '../../../shared/town/content/numbers';
import { mapSize } from '../../../shared/town/levels';
import { allLots, findAt } from '../../../shared/town/lots';
import { isAutomated } from '../../../shared/town/scoring/neighbours';
import type { Layout, Terms } from './search';

/** Mix against one type: the level's whole map, and about the staff that a simulated player has by then. */
export const CONTESTS: Terms[] = [
  { level: 4, workers: 16 },
  { level: 20, workers: 80 },
  { level: 50, workers: 200 },
  { level: 100, workers: 250 },
].map(({ level, workers }) => ({ level, size: mapSize(level), workers }));

/** Every level that unlocks something, on the smallest map: with lots so scarce, a building must earn its place. */
export const LADDER: Terms[] = [...new Set(BUILDING_TYPES.map((type) => BUILDINGS[type].level))].map(
  onSmallestMap,
);

export function onSmallestMap(level: number): Terms {
  return { level, size: SMALLEST_MAP, workers: Math.min(4 * level, 60) };
}

/** A line for each row of lots: "garage . (van)" is a manned Garage, an empty lot and an un-manned Van. */
export function drawLayout(layout: Layout, size: number): string[] {
  const words = allLots(size).map((lot) => {
    const site = findAt(layout, lot);
    if (!site) return '.';
    return site.manned || isAutomated(site.type) ? site.type : `(${site.type})`;
  });
  return Array.from({ length: size }, (_, y) => words.slice(y * size, (y + 1) * size).join(' '));
}

export function readLayout(rows: string[]): Layout {
  return rows.flatMap((row, y) =>
    row.split(' ').flatMap((word, x) => {
      const type = word.replace(/[()]/g, '') as BuildingType;
      return word === '.' ? [] : { type, x, y, manned: word === type && !isAutomated(type) };
    }),
  );
}
