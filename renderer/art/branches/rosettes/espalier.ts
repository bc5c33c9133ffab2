import type { PrivilegeId } from '../../../../shared/branches/content/privileges';
import { placed } from '../../drawing';
import { form, shrunk } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, groundShadow, path, repeat, streak } from '../../shapes';
import { sheep, tuft } from '../../town/countryside';
import type { Spot } from '../../town/projection';
import { flowers } from '../../town/props';
import { cloud, strewn } from '../kit';
import { onSheet, type Sheet } from '../sheet';

/** A fruit tree trained flat, with a privilege at each joint. */

const { butter, leaf, sky, strawberry, wood } = PAINT;

export const ESPALIER: Sheet = { width: 720, height: 620, bleed: 400 };

const TRUNK = 296;
const COLUMNS = [72, 204, 390, 520, 650] as const;
const at = (column: 0 | 1 | 2 | 3 | 4, row: number): Spot => [COLUMNS[column], 452 - row * 81];

// prettier-ignore
export const PRIVILEGE_SPOTS: Record<PrivilegeId, Spot> = {
  'packed-bag': [TRUNK, 545],
  'usual-order': at(1, 0), 'steamer-trunk': at(0, 0),
  'leaving-date': at(1, 1), 'souvenir-shelf': at(0, 1),
  'long-board': at(1, 2), 'third-berth': at(0, 2),
  'draught-snake': at(1, 3), 'boot-room': at(0, 3),
  express: at(1, 4), excursions: at(0, 4),
  'wider-gallery': at(1, 5), 'family-silver': at(0, 5),
  'removal-van': at(2, 0.5), 'opening-day': at(3, 0), 'warm-bricks': at(3, 1), 'long-service': at(4, 1),
  'night-shift': at(2, 2.5), 'star-turn': at(3, 2), 'second-shelf': at(4, 2), 'fair-shares': at(3, 3), 'old-hands': at(4, 3),
  'spare-tray': at(2, 4.5), 'evening-school': at(3, 4), 'second-look': at(3, 5),
};

function bough(from: PrivilegeId, to: PrivilegeId): { line: string; width: number } {
  const [[x, y], [toX, toY]] = [PRIVILEGE_SPOTS[from], PRIVILEGE_SPOTS[to]];
  if (x === TRUNK) return { line: `M${x} ${toY + 46}Q${x} ${toY} ${toX} ${toY}`, width: 11 };
  const middle = (x + toX) / 2;
  return { line: `M${x} ${y}C${middle} ${y - 9} ${middle} ${toY + 9} ${toX} ${toY}`, width: 7 };
}

const LEAF = path('M0 0q2-13 16-13q0 13-16 13z', leaf[2], FLAT);

function crown(): string {
  const clumps: [x: number, y: number, radius: number][] = [
    [90, 90, 84],
    [210, 70, 76],
    [350, 84, 88],
    [500, 76, 80],
    [610, 150, 84],
    [650, 270, 72],
    [650, 385, 72],
    [530, 440, 78],
    [390, 410, 84],
    [200, 440, 78],
    [80, 435, 78],
    [66, 320, 68],
    [66, 205, 68],
  ];
  const all = (fill: string, grow: number, shift: number) =>
    clumps.map(([x, y, radius]) => disc(x + shift, y + shift, radius + grow, fill, FLAT)).join('');
  return [
    all(INK, 2.5, 0) + all(leaf[1], 0, 0) + all('#b2db86', -9, -5),
    box(70, 80, 570, 350, 60, '#b2db86', FLAT),
    strewn(70, [30, 40, 630, 440], (x, y, index) =>
      index % 4
        ? shrunk(LEAF, x, y, 0.8, index * 67)
        : disc(x, y, 4.5, strawberry[0], FLAT) + disc(x, y, 1.6, butter[2], FLAT),
    ),
  ].join('');
}

export function drawEspalier(tree: readonly { id: PrivilegeId; after: PrivilegeId | null }[]): string {
  const boughs = tree.flatMap(({ id, after }) => (after ? [bough(after, id)] : []));
  const fence = repeat(50, (post) =>
    path(`M${post * 30 - 390} 575v-40l9-10 9 10v40z`, '#fffdf7', 'stroke-width="1.5"'),
  );
  return onSheet(
    ESPALIER,
    box(-400, -400, 1520, 1420, 0, sky[0], FLAT),
    cloud(690, 44, 1.1, '#fff') + cloud(-90, 150, 1.5, '#fff') + cloud(830, 230, 1.3, '#fff'),
    box(-400, 545, 1520, 7, 0, '#fffdf7', 'stroke-width="1.5"') + fence,
    path('M-400 574q400-14 700-8t820 4v450H-400z', leaf[0]),
    groundShadow(TRUNK + 10, 600, 96),
    crown(),
    ...boughs.map(({ line, width }) => streak(line, INK, width + 4.4)),
    form(`M${TRUNK - 52} 604q28-10 30-70l14-446q8-12 16 0l14 446q2 60 30 70q-52 10-104 0z`, wood, 7),
    ...boughs.map(({ line, width }) => streak(line, wood[1], width)),
    placed(sheep(), 560, 604, { scale: 1.7 }),
    ...[70, 160, 440, 670].map((x, index) =>
      placed(flowers([0, 0, 0]) + placed(tuft(), 26, 4), x, 596 + (index % 2) * 10, { scale: 1.4 }),
    ),
  );
}
