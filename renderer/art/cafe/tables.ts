import type { FurnitureId } from '../../../shared/cafe/content/shop';
import { form, mirrored, shrunk, tube } from '../forms';
import { PAINT, SHADOW, type Paint } from '../palette';
import { disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { flowers } from './furniture';

const { cherry, chocolate, cream, strawberry, wood } = PAINT;

/** Drawn about the middle of its table's footprint, as the table is. */
export function upholsteredChair(paint: Paint): string {
  return [
    oval(5, 14, 60, 22, SHADOW, FLAT),
    mirrored(tube('M27 -36l3 34', chocolate[0], 3.5)),
    form('M-30 -34l-5-32c-2-24 72-24 70 0l-5 32z', wood),
    form('M-24 -38l-4-27c0-16 56-16 56 0l-4 27z', paint, 3),
    repeat(3, (index) => disc(index * 14 - 14, -60 - (index % 2) * 3, 2, paint[2], FLAT)),
    form('M-33 -34c0-14 66-14 66 0c0 12-66 12-66 0z', paint, 3),
  ].join('');
}

export const chair = upholsteredChair(cherry);

/** Round the edge of a table, clear of its customer's face. */
const SETTINGS = [
  [-46, -8],
  [46, 6],
  [-30, 8],
  [27, 13],
  [-13, 15],
  [9, 16],
] as const;

const CLOTH = `M-59 -8c0-33 118-33 118 0l1 16q-5 11-17 9q-8 10-21 6q-11 8-22 3q-11 5-22-3q-13 4-21-6q-12 2-17-9z`;

const gingham = [
  `<clipPath id="cloth">${path(CLOTH)}</clipPath>`,
  path(CLOTH, cream[2], FLAT) + oval(0, -8, 59, 25, cream[0], FLAT),
  `<g clip-path="url(#cloth)" opacity=".38">`,
  repeat(
    7,
    (index) =>
      streak(`M${index * 18 - 54} -40v80`, cherry[1], 9) +
      streak(`M-64 ${index * 13 - 40}h128`, cherry[1], 6.5),
  ),
  '</g>',
  path('M-59 -8c4 33 114 33 118 0', 'none', `stroke="${cherry[2]}" stroke-width="1.5" opacity=".5"`),
  path(CLOTH),
].join('');

const bareTop = [
  path('M-58 -8v6c0 33 116 33 116 0v-6z', strawberry[2]),
  oval(0, -8, 58, 25, cream[1]),
  oval(0, -8, 49, 19.5, 'none', `stroke="${cream[2]}" stroke-width="2"`),
  streak('M-50 -15q8-10 26-13', '#fff', 3),
].join('');

export function table(furniture: FurnitureId[], things: string[] = []): string {
  return [
    tube('M0 10v14M0 24q-14 0-22 9M0 24q14 0 22 9M0 24v12', chocolate[1], 5),
    furniture.includes('tablecloths') ? gingham : bareTop,
    furniture.includes('flowers') ? shrunk(flowers, 43, -10) : '',
    ...SETTINGS.map(([x, y], index) => shrunk(things[index] ?? '', x, y)),
  ].join('');
}
