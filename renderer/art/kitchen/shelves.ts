import { PAINT, SHADOW } from '../palette';
import { box, FLAT, path, repeat } from '../shapes';
import { shrunk, slab } from '../forms';

export interface Shelving {
  /** Each shelf's left end and top, and how many upgrades it holds, in the order they fill. */
  rows: { x: number; y: number; places: number }[];
  shelf: (x: number, y: number, width: number) => string;
  /** What is kept there until upgrades come. Each stands on the origin. */
  pantry: string[];
}

/** Five on each side of the window, and a long one over it. */
export const WALL_SHELVES = [
  ...[262, 218, 174, 130, 86].flatMap((y) => [
    { x: 8, y, places: 4 },
    { x: 468, y, places: 4 },
  ]),
  { x: 8, y: 42, places: 20 },
];
const PLACE_WIDTH = 29;

export function bracketShelf(x: number, y: number, width: number): string {
  return [
    box(x + 4, y + 6, width - 2, 6, 3, SHADOW, FLAT),
    [x + 12, x + width - 20]
      .map((left) => path(`M${left} ${y + 6}h8l-4 8z`, PAINT.wood[2], 'stroke-width="2"'))
      .join(''),
    slab(x, y, width, 7, 3, PAINT.wood),
  ].join('');
}

/** The wall's shelves. Upgrades (48 px pictures, centred on the origin) take over from the pantry, a place at a time. */
export function shelves({ rows, shelf, pantry }: Shelving, upgrades: string[]): string {
  const room = rows.reduce((sum, { places }) => sum + places, 0);
  // With more upgrades than places, they shuffle closer together.
  const crowding = Math.max(1, upgrades.length / room);
  const size = 0.66 / Math.sqrt(crowding);
  let placesBefore = 0;
  return rows
    .map(({ x, y, places }, row) => {
      const held = upgrades.slice(
        Math.round(placesBefore * crowding),
        Math.round((placesBefore + places) * crowding),
      );
      placesBefore += places;
      const width = places * PLACE_WIDTH + (places > 4 ? 4 : 8);
      const step = (width - 34) / (Math.max(places, held.length) - 1);
      const things = repeat(Math.max(places, held.length), (place) => {
        const upgrade = held[place];
        const left = x + 17 + place * step;
        if (upgrade) return shrunk(upgrade, left, y - 22.5 * size, size);
        const isGap = (place * 2 + row) % 5 < 2;
        return isGap ? '' : shrunk(pantry[(row * 4 + place * 3) % pantry.length] ?? '', left, y, 0.68);
      });
      return things + shelf(x, y, width);
    })
    .join('');
}
