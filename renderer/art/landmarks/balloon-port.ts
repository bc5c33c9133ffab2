import { FINE, form, shrunk, tube } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { LIT, arch, door, sash } from '../town/fittings';
import { project, upright, type Point } from '../town/projection';
import { bush, crate, lattice, tree } from '../town/props';
import { vaulted } from '../town/roofs';
import { drum } from '../town/solids';
import { festoon, glow, lamp, sparkles, terrace, visitors, type Picture } from './grounds';
import { WHITE, finial, raised, ribbedDome, roundDrum, roundRail } from './masonry';

const { blueberry, butter, cherry, chocolate, cream, dough, leaf, mint, sky, strawberry, wood } = PAINT;
const TOWER: Point = [16, -38, 0];
const TOWER_HEIGHT = 96;

/** Its basket stands on the origin. */
function balloon(stripes: Paint, trim: Paint, lit: boolean): string {
  const gore = (share: number) =>
    `M${-11 * share} -32C${-24 * share} -52 ${-44 * share} -60 ${-44 * share} -86C${-44 * share} -110 ${-24 * share} -124 0 -124C${24 * share} -124 ${44 * share} -110 ${44 * share} -86C${44 * share} -60 ${24 * share} -52 ${11 * share} -32Z`;
  const swag = `M-43 -80q6 16 14 7q9 16 19 4q10 13 20 0q10 12 19 -4q8 9 14 -7`;
  return [
    path('M-10 -32L-8 -12M10 -32L8 -12M-3 -32V-12M3 -32V-12', 'none', 'stroke-width="1"'),
    lit
      ? glow([0, -26], 20) +
        path('M0 -17q-6 -6 0 -15q6 9 0 15Z', LIT, `stroke="${cherry[1]}" stroke-width="1.2"`)
      : '',
    path(gore(1), stripes[1], FLAT),
    path(gore(0.72), cream[0], FINE),
    path(gore(0.3), stripes[1], FINE),
    path('M11 -32C24 -52 44 -60 44 -86Q43 -104 30 -115C42 -84 20 -58 4 -32Z', INK, `${FLAT} opacity="0.14"`),
    streak('M-34 -96q4 -14 16 -19', '#ffffff', 3),
    path(gore(1)),
    tube(swag, trim[1], 1.6),
    box(-13, -36, 26, 6, 3, trim[1]),
    path('M-9 -12h18l-1.5 13q-7.5 3 -15 0Z', wood[0]),
    streak('M-7 -4h14M-3 -10V0M3 -10V0', wood[2], 1),
    box(-11, -14, 22, 4, 2, wood[1], FINE),
  ].join('');
}

/** Any likeness to an éclair is denied. */
function airship(): string {
  const hull = 'M-84 0C-84 -24 -56 -31 -20 -31H30C66 -31 90 -20 90 0S66 31 30 31H-20C-56 31 -84 24 -84 0Z';
  const icing =
    'M-80 -11C-72 -27 -48 -31 -20 -31H30C58 -31 80 -25 87 -10q-6 7 -13 2q-5 13 -15 3q-8 6 -16 0q-6 16 -16 2q-9 5 -18 -1q-7 12 -17 1q-9 5 -17 -1q-7 15 -16 1q-8 4 -15 -2q-9 7 -17 -6Z';
  const piping = `M-58 -16${repeat(7, () => 'l9 -10l8 11')}`;
  return [
    path('M-62 -18L-84 -44H-102L-88 -4ZM-62 18L-84 42H-102L-88 4Z', strawberry[1]),
    path('M-28 28L-22 44M34 28L28 44M3 30V44', 'none', FINE),
    form(hull, dough, 6),
    tube(`M-79 10${repeat(11, () => 'q7.4 7 14.8 0')}`, cream[0], 3.5),
    path(icing, chocolate[1], FINE),
    streak(piping, strawberry[0], 2.4),
    path('M-74 -2H-104L-98 5H-70Z', strawberry[2], FINE),
    oval(-42, 49, 2.5, 10, cream[0], FINE),
    path('M-40 49h8', 'none'),
    path('M-33 41H42Q38 59 22 59H-22Q-33 57 -33 41Z', cherry[1]),
    repeat(5, (window) => disc(window * 11.5 - 21, 49.5, 3.6, LIT, FINE)),
    disc(91, 0, 4, butter[1], FINE),
  ].join('');
}

function mooringTower(): string {
  const deck = raised(TOWER, TOWER_HEIGHT);
  return [
    lattice(TOWER, 36, 16, TOWER_HEIGHT, cherry),
    drum(deck, 25, 4, WHITE),
    drum(raised(deck, 4), 15, 22, WHITE),
    roundDrum(raised(deck, 4), 15, 4, arch(0, 6, 7, 13)),
    roundRail(raised(deck, 4), 24),
    ribbedDome(raised(deck, 26), 18, 18, blueberry, cream[0]),
    finial(raised(deck, 42)),
  ].join('');
}

function waitingRoom(at: Point): string {
  return vaulted(at, [34, 36, 18], cream, {
    end: 'left',
    rise: 15,
    roof: blueberry,
    left: door(0, cherry, 12, 17) + disc(0, -24, 4, LIT, FINE),
    right: sash(-8, 5) + sash(8, 5),
  });
}

function windsock(at: Point): string {
  const stripe = (index: number) =>
    path(
      `M${index * 9} ${index * 2.4 - 66}l9 2.4v${11 - index * 2}l-9 -0.4Z`,
      index % 2 ? cream[0] : cherry[1],
      FINE,
    );
  return upright(
    at,
    tube('M0 0v-68', cream[0], 1.6) + repeat(4, stripe) + disc(0, -70, 2.6, butter[1], FINE),
  );
}

const pad = (x: number, y: number) =>
  disc(x, y, 27, cream[0], FINE) +
  disc(
    x,
    y,
    20,
    'none',
    `stroke="${strawberry[1]}" stroke-width="5" stroke-dasharray="8 7.7" stroke-linecap="butt"`,
  );

export const balloonPort: Picture = (stage, lit) => {
  const [mastX, mastY] = project(raised(TOWER, TOWER_HEIGHT + 50));
  return [
    terrace(leaf, streak('M-20 28H40V10', cream[1], 12), pad(-26, 26)),
    bush([-50, -46, 0]) + bush([-30, -52, 0], strawberry),
    stage === 3 &&
      path(`M${mastX} ${mastY}Q${mastX + 40} ${mastY - 14} 104 -240`, 'none', FINE) +
        shrunk(airship(), 12, -228, 1, -7),
    stage > 1 && mooringTower(),
    stage > 1 && festoon([-20, 20, 84], raised(TOWER, TOWER_HEIGHT), 9),
    stage === 1 && windsock([16, -44, 0]) + tree([50, -44, 0]),
    upright([-26, 26, 2], balloon(strawberry, butter, lit), stage === 1 ? 1.15 : 1.02),
    stage > 1 && upright([62, -50, 62], balloon(mint, strawberry, lit), 0.5),
    stage === 3 && upright([-62, 52, 128], balloon(butter, sky, lit), 0.4),
    waitingRoom([38, 6, 0]),
    crate([52, 40, 0]) + crate([44, 50, 0], 8, wood),
    lamp([14, 56, 0], lit),
    visitors(lit, [8, 36, 0], [28, 44, 0]),
    lit && stage === 3 && sparkles([-112, -262, 5], [118, -196, 6]),
  ];
};
