import { donut, lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../../forms';
import { INK, PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { CLOCK_FACE } from '../../kitchen/furnishings';
import { MEDIUM } from '../kit';
import { CROWN, ROYAL } from './room';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf, mint, slate, steel } = PAINT;
const { strawberry, wood } = PAINT;

function goblet(paint: Paint): string {
  return (
    path('M-10 0l8-6v-10h4v10l8 6z', paint[2], MEDIUM) +
    form('M-12 -34h24q0 20-12 20t-12-20z', paint, 3) +
    disc(0, -25, 3, cherry[1], FINE)
  );
}

function helmet(): string {
  return [
    form('M0 -30q2-16 20-10q-10 2-12 12z', cherry, 2),
    form('M-14 0v-18c0-18 28-18 28 0v18z', steel, 3),
    box(-10, -20, 20, 5, 2, slate[2], FINE) + path('M-5 -10v5M0 -10v5M5 -10v5', 'none', FINE),
  ].join('');
}

function shield(paint: Paint): string {
  return (
    form('M-16 -36h32v16q0 14-16 20q-16-6-16-20z', paint, 3) +
    disc(0, -21, 6, 'none', `stroke="${butter[1]}" stroke-width="5"`)
  );
}

// prettier-ignore
export const PLATE = [
  goblet(butter),
  helmet(),
  slab(-18, -11, 36, 11, 5, cherry) + shrunk(CROWN, 0, -10),
  form('M-4 -34h8v10q11 4 11 13q0 11-15 11t-15-11q0-9 11-13z', mint, 3) + box(-5, -40, 10, 7, 2, wood[1], MEDIUM),
  shield(blueberry),
  form('M-19 -14c2-18 36-18 38 0z', dough, 3) + path('M-19 -14h38l-4 14h-30z', cream[0]) + path('M-6 -23l-2 4M1 -24v5M8 -23l2 4', 'none', FINE),
  tube('M9 -22c12 0 12 15 0 15', steel[1], 2.5) + slab(-12, -28, 22, 28, 3, steel) + path('M-14 -27q0-9 8-7q5-5 10 0q8-2 8 7z', cream[0], MEDIUM),
  box(-13, -32, 26, 28, 1, cream[1]) + path('M-7 -23h14M-7 -17h10', 'none', FINE) + box(-16, -37, 32, 7, 3.5, dough[1], MEDIUM) + box(-16, -7, 32, 7, 3.5, dough[1], MEDIUM),
  goblet(steel),
  mirrored(oval(11, -4, 7, 4, leaf[2], MEDIUM)) + oval(0, -11, 14, 11, leaf[1]) + mirrored(disc(7, -21, 4.5, '#fff', MEDIUM) + disc(7, -21, 1.6, INK, FLAT)) + path('M-7 -12q7 5 14 0', 'none', FINE) + shrunk(CROWN, 0, -25, 0.5),
  shield(cherry),
];

/** A coat of arms, with a clock where the lion should be. */
export function clock(): string {
  return shrunk(CROWN, 0, -24, 0.8) + form('M-25 -24h50v28q0 20-25 29q-25-9-25-29z', blueberry) + CLOCK_FACE;
}

/** The high table. */
export function table(): string {
  const flap = (index: number) =>
    path(`M${index * 24 - 60} -50h24v18l-12 9-12-9z`, index % 2 ? butter[1] : ROYAL[2], MEDIUM);
  return [
    groundShadow(0, -2, 92),
    mirrored(tube('M52 -44l24 41M76 -44l-24 41', chocolate[0], 7) + disc(64, -24, 3, butter[1], FINE)),
    path('M-82 -52l9-20h146l9 20z', wood[0]),
    repeat(5, flap),
    slab(-86, -54, 172, 10, 2, chocolate),
    oval(0, -62, 40, 6, '#fff', FLAT),
    shrunk(goblet(butter), -60, -58, 0.8),
    oval(59, -60, 19, 5, steel[0], MEDIUM) +
      shrunk(lyingDonut({ icing: ROYAL }), 59, -66, 0.62) +
      shrunk(CROWN, 59, -70, 0.5),
  ].join('');
}

export function cauldron(): string {
  return [
    groundShadow(0, 0, 56),
    tube('M2 -52l24-36', wood[0], 4),
    mirrored(tube('M24 -12l6 10', slate[2], 5) + disc(42, -38, 6, 'none', 'stroke-width="3"')),
    form('M-32 -52c-26 30 2 48 32 48s58-18 32-48z', slate, 6),
    oval(0, -53, 37, 9, slate[0]) + oval(0, -53, 29, 5.5, strawberry[1], FINE),
    path('M-22 -48q0 16 5 14q4 0 4-7q3 5 7-4z', strawberry[1], FINE),
    ball(-10, -57, 6, strawberry) + disc(-2, -72, 3.5, strawberry[0], FINE),
  ].join('');
}

/** A suit of armour, on guard with a whisk. */
export function armour(): string {
  const whisk =
    tube('M0 0v-104', wood[1], 3) + path('M0 -104c-26-46 26-46 0 0M0 -104c-10-46 10-46 0 0', 'none', MEDIUM);
  return [
    slab(-40, -12, 80, 12, 2, slate),
    shrunk(whisk, -38, -12),
    mirrored(
      slab(3, -56, 15, 40, 5, steel) +
        disc(10, -38, 6, steel[0], MEDIUM) +
        path('M3 -12v-8q16-4 22 8z', steel[1]),
    ),
    tube('M-20 -92l-6 16-11-2', steel[1], 8),
    form('M-19 -98h38q3 22-5 34l8 14h-44l8-14q-8-12-5-34z', steel),
    path('M-11 -88h22v16l5 26h-32l5-26z', cream[0], MEDIUM) +
      shrunk(donut({ topping: 'none' }), 0, -74, 0.34),
    mirrored(ball(21, -93, 9, steel)),
    shrunk(helmet(), 0, -97, 1.1),
    shrunk(shield(cherry), 29, -44, 1.1),
  ].join('');
}

export function treasure(): string {
  const icings = [butter, apricot, butter, strawberry, butter];
  return [
    groundShadow(0, 0, 54),
    form('M-38 -36l4-26q34-16 68 0l4 26z', chocolate) +
      path('M-30 -38l3-19q27-11 54 0l3 19z', cherry[2], FINE),
    icings
      .map((icing, index) =>
        shrunk(donut({ icing, topping: 'none' }), index * 13 - 26, -38 - (index % 2) * 6, 0.5),
      )
      .join(''),
    slab(-40, -36, 80, 36, 3, wood) + streak('M-37 -18h74', wood[2], 1.5),
    mirrored(box(22, -36, 8, 36, 1, butter[1], MEDIUM)),
    box(-7, -31, 14, 15, 3, butter[1], MEDIUM) + disc(0, -24, 2, INK, FLAT),
    twinkle(34, -58, 8, '#fff', FINE),
  ].join('');
}
