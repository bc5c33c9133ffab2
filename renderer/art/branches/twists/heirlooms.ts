import type { HeirloomId } from '../../../../shared/branches/content/heirlooms';
import { donut } from '../../donut';
import { drawing } from '../../drawing';
import { around, ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube, twinkle } from '../../forms';
import { mitt, SNORE } from '../../kitchen/trinkets';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf } = PAINT;
const { mint, plum, sky, slate, steel, strawberry, wood } = PAINT;

const eye = (x: number, y: number, radius = 2.5) => disc(x, y, radius, INK, FLAT);
const loop = (x: number, y: number, wide: number, high: number, colour: string, width: number) =>
  tube(
    `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${wide * 2} 0a${wide} ${high} 0 1 0 ${-wide * 2} 0`,
    colour,
    width,
  );
const turned = (turn: number, ...shapes: string[]) => shrunk(shapes.join(''), 0, 0, 1, turn);
const cameo = (x: number, y: number) => disc(x, y, 7.5, butter[1], FINE) + disc(x, y, 4, strawberry[0], FINE);

/** Each is centred on the origin, and fits 96 px. */
// prettier-ignore
const HEIRLOOM_ART: Record<HeirloomId, string[]> = {
  cauldron: [
    mirrored(tube('M19 30l6 10', slate[2], 5) + loop(35, 4, 5, 7, steel[2], 2)),
    form('M-28 -10q-16 44 28 46q44-2 28-46z', slate, 6),
    path('M-26 -14q4-14 15-7q10-14 20-2q12-5 17 9z', leaf[1]), slab(-34, -16, 68, 11, 5, slate),
    path('M6 -16v14q4 7 8 0v-14', leaf[1], FINE), ball(-10, -34, 6, leaf), ball(11, -39, 4.5, leaf),
  ],
  ladle: [turned(24,
    tube('M8 12v-46q0-9 9-8', steel[1], 5), form('M-28 12h44q0 27-22 27t-22-27z', steel), oval(-6, 12, 22, 6, cherry[1]),
    shrunk(mirrored(path('M0 0l14-9q4 9 0 17z', plum[1], FINE)) + disc(0, 0, 4, cream[0], FINE), 8, -16),
  )],
  gauntlet: [
    `<g stroke-width="1.4">${shrunk(mitt(steel), 0, -2, 1.9)}</g>`,
    repeat(16, (index) => streak(`M${-6 + (index % 4) * 8} ${-26 + Math.floor(index / 4) * 10}q3.5 6 7 0`, slate[1], 1.5)),
    slab(-24, 20, 54, 20, 4, butter), repeat(3, (index) => disc(-12 + index * 15, 30, 3, cherry[1], FINE)),
  ],
  chain: [turned(42,
    repeat(3, (index) => loop(0, index * 34 - 34, 11, 13, steel[2], 5)),
    tube('M0 -27v20M0 7v20', steel[0], 5),
  ), twinkle(-22, -22, 8, butter[1], FINE)],
  armour: [
    form('M0 -26q-2-22 22-18q12 4 10 18q-10-12-24 2z', cherry, 3), form('M-38 42q2-22 22-22h32q20 0 22 22z', steel),
    form('M-22 18v-22q0-24 22-24t22 24v22q-22 14-44 0z', steel, 5), box(-17, -8, 34, 8, 4, slate[2]),
    path('M-10 7v8M0 8v10M10 7v8', 'none'), mirrored(disc(23, -3, 4, butter[1], FINE) + disc(24, 34, 2, slate[1], FLAT)),
  ],
  'family-tree': [
    path('M-9 26q5-14 2-30h14q-3 16 2 30z', wood[2]), shrunk(form(scallopOutline(10, 29), leaf, 5), 0, -13),
    streak('M0 -28v12M-16 -4v-12h32v12', chocolate[1], 2), cameo(0, -28), cameo(-16, -4), cameo(16, -4),
    form('M-32 25h64l-6 8 6 8h-64l6-8z', cream, 2), streak('M-16 33q4-5 8 0t8 0t8 0t8 0', wood[2], 1.5),
  ],
  key: [turned(-40,
    path('M3 22h19v7h-7v6h7v7h-19z', apricot[2]), tube('M0 -12v54', apricot[2], 6), box(-9, -8, 18, 6, 3, apricot[1]),
    shrunk(form(scallopOutline(5, 17), apricot, 3) + disc(0, 0, 8, slate[2]), 0, -28),
  )],
  mirror: [turned(14,
    tube('M0 20v18', butter[1], 6), ball(0, 40, 5, butter), shrunk(form(scallopOutline(12, 29), butter, 3), 0, -12),
    disc(0, -12, 22, '#322a48'), streak('M-14 -14l12-12M-11 -6l6-6', plum[1], 3), oval(4, -8, 2, 3.5, mint[0], FLAT), oval(12, -8, 2, 3.5, mint[0], FLAT),
  )],
  salamander: [
    slab(-36, 28, 72, 12, 4, wood), tube('M-14 14l-5 12h-5M14 14l4 12h5', slate[1], 5), tube('M-16 10q-24 0-22-22q2-14 14-12q8 4 2 11', slate[1], 7),
    form('M-22 8q2-10 18-9h10q4-16 21-14q17 4 13 14q-6 8-18 8q-6 14-30 12q-14-1-14-11z', slate, 3),
    repeat(4, (index) => disc(-14 + index * 9, 6 + (index % 2) * 6, 3, butter[1], FLAT)), disc(-37, -8, 2.5, butter[1], FLAT), disc(-30, -23, 2.5, butter[1], FLAT),
    disc(25, -8, 4.5, butter[0], FINE), eye(26, -8, 2), streak('M2 -12q-4-5 0-10t0-10M14 -22q-4-5 0-10', apricot[2], 2.5),
  ],
  orrery: [
    tube('M0 32v-44M0 18h-32v-22M0 10h32v-30M0 2h-16v-30', butter[2], 2.5), form('M-22 42q2-13 22-13t22 13z', wood, 3),
    ball(3, -16, 13, butter), ball(-32, -8, 8, sky), ball(-17, -34, 6, cherry), shrunk(donut(), 32, -27, 0.55),
  ],
  astrolabe: [turned(-10,
    loop(0, -35, 6, 6, butter[1], 3), ball(0, 6, 35, butter), disc(0, 6, 25, blueberry[2]),
    repeat(12, (index) => shrunk(disc(...around(index / 12, 30), 1.3, INK, FLAT), 0, 6)),
    disc(0, 0, 14, 'none', `stroke="${butter[0]}" ${FINE}`), twinkle(10, 21, 5), twinkle(-16, -2, 4),
    tube('M-24 26L0 6l12-16 18 2', cream[0], 3), disc(0, 6, 4.5, cherry[1], FINE),
  )],
  tapestry: [
    path('M-22 -34L0 -45l22 11', 'none', FINE), form('M-29 -32h58v60l-29 14-29-14z', [blueberry[1], blueberry[2], '#4a52a0'], 4),
    streak('M-23 -25h46v49l-23 11-23-11z', butter[1], 1.5), tube('M-35 -33h70', wood[1], 4),
    path('M-2 -17a14 14 0 1 0 13 19a12 12 0 0 1-13-19z', butter[0], FLAT), twinkle(12, -13, 6), twinkle(-10, 19, 5), twinkle(9, 20, 4, strawberry[0]),
  ],
  crown: [
    form('M-40 24q40-12 80 0q4 10 0 16q-40-6-80 0q-4-6 0-16z', plum, 3), path('M-24 -4q24-36 48 0z', cherry[2]),
    form('M-28 22l-8-42 21 18 15-28 15 28 21-18-8 42z', butter, 5), mirrored(ball(36, -23, 5, cream)), ball(0, -34, 6, cream),
    slab(-31, 16, 62, 12, 5, cream), path('M0 -6l6 8-6 8-6-8z', cherry[1], FINE), mirrored(disc(19, 7, 3.5, mint[2], FINE) + eye(16, 22, 1.5)),
  ],
  'round-table': [
    mirrored(tube('M26 10l5 24', wood[2], 6)), tube('M0 14v26', wood[2], 6), oval(0, 2, 42, 21, wood[2]), oval(0, -5, 42, 21, strawberry[1]),
    streak('M-38 -5h76M-24 -20l48 30M24 -20l-48 30M0 -24v38', cream[0], 3), oval(0, -5, 13, 6.5, chocolate[2]),
    path('M18 -34h14q0 11-7 11t-7-11zM25 -23v7h-4h8', butter[1], FINE),
  ],
  ghost: [
    form('M-25 -10q0-30 25-30t25 30q8 0 14-6q2 16-12 20q0 18 8 32q-10 6-16-2q-8 12-17 1q-9 10-16-1q-9 7-15 0q5-14 3-30q-14-4-13-20q6 6 14 6z', ['#fff', '#fbfaff', blueberry[0]], 5),
    mirrored(oval(9, -18, 3, 4.5, INK, FLAT) + disc(16, -10, 3.5, strawberry[0], FLAT)), oval(0, -7, 3.5, 4.5, cherry[2], FINE),
    path('M-20 2q20 9 40 0l-1 8-6-1-4 6-5-4-4 5-4-5-5 4-4-6-6 1z', plum[0], FINE),
  ],
  signet: [
    loop(0, 14, 23, 23, butter[1], 8), streak('M-24 12q0 14 9 21', butter[0], 2.5), form('M-21 -2l-5-18h52l-5 18q-21-9-42 0z', butter, 3),
    oval(0, -23, 27, 17, butter[1]), oval(0, -23, 19, 11, cherry[1], FINE), oval(0, -23, 8, 4.5, 'none', `stroke="${cherry[0]}" stroke-width="4"`), twinkle(33, -37, 8, '#fff', FINE),
  ],
  bells: [
    form('M-12 24q-6-44 14-58q12 24 10 58z', butter, 3), form('M0 24h-26q4-28-12-22q4-24 22-16q14 8 16 38z', cherry, 3), form('M0 24h26q-4-28 12-22q-4-24-22-16q-14 8-16 38z', mint, 3),
    slab(-29, 22, 58, 13, 5, plum), mirrored(ball(37, 9, 7, butter) + path('M37 11v4', 'none', FINE)), ball(2, -36, 7, butter),
  ],
  bed: [
    box(-32, -28, 64, 44, 0, plum[2]), slab(-22, -4, 44, 16, 7, cream), form('M-33 8h66l3 22h-72z', strawberry, 4),
    mirrored(form('M34 -28h-18q2 22 18 30z', cherry, 2) + tube('M36 -32v72', wood[1], 4)), slab(-36, 26, 72, 8, 2, wood),
    form(`M-40 -40h80v12${'q-8 10-16 0'.repeat(5)}z`, cherry, 3), shrunk(SNORE, 2, -13, 0.9),
  ],
  spoon: [turned(-38,
    tube('M0 -4v38', steel[1], 5), form('M0 -48q17 4 17 26q-2 20-17 20t-17-20q0-22 17-26z', steel, 4), streak('M-8 -30q-3 10 2 18', '#fff', 3), ball(0, 40, 7, butter),
    shrunk(mirrored(path('M0 0l8 16 5-4zM0 0l17-10q5 9 0 17z', sky[2], FINE)) + disc(0, 0, 4, sky[1], FINE), 0, 12),
  )],
  cask: [
    form('M-24 -36h48q18 38 0 76h-48q-18-38 0-76z', wood, 6), streak('M-10 -34q-7 36 0 72M10 -34q7 36 0 72', wood[2], 1.5),
    tube('M-29 -20q29 5 58 0M-29 24q29 5 58 0', slate[1], 3), tube('M0 4h10v7', butter[1], 3.5), disc(0, 4, 5, butter[2], FINE),
    streak('M-42 -42l38 4M-42 -42l28 24M-42 -42l6 38M-16 -39q-6 6-7 13q-9 0-15 9M-28 -40q-3 3-3 7q-5 0-9 4', '#fff', 1.5), path('M38 -38v26', 'none', FINE), ball(38, -8, 4.5, slate),
  ],
  bellows: [turned(-28,
    path('M-22 -4L26 -22l-6 8 8 7-8 7 8 7-8 7 6 8L-22 4z', cherry[1]), streak('M-16 0h34M-14 -3l32-10M-14 3l32 10', cherry[2], 1.5),
    tube('M-22 -6L35 -26M-22 6L35 26', wood[1], 6), path('M-24 -7l-20 4v6l20 4z', butter[1]), slab(-27, -10, 9, 20, 3, butter),
  ), streak('M-40 32l-3 6M-32 34l2 7', sky[2], 3)],
  chest: [
    form('M-34 -8q-2-28 14-28h40q16 0 14 28z', chocolate, 4), repeat(5, (index) => ball(-24 + index * 12, -4 - (index % 2) * 5, 8, butter)),
    slab(-38, 0, 76, 37, 4, wood), mirrored(box(20, 0, 8, 37, 0, slate[1], FINE) + box(20, -35, 8, 18, 0, slate[1], FINE)), slab(-9, 8, 18, 19, 5, butter), path('M0 15v6'), twinkle(6, -22, 7),
  ],
  falcon: [
    path('M-12 16l-14 26 16-4 10-18z', butter[2]), tube('M-22 32h52', wood[1], 5), tube('M4 20v10M14 18v12', apricot[1], 2.5),
    form('M-2 -24q0-18 16-17q14 2 12 18q8 30-10 44q-20 6-26-6z', butter, 4), form('M4 -16q12 22-34 42q4-34 34-42z', [butter[1], butter[2], apricot[2]], 3),
    path('M23 -34q14 0 12 14q-5-5-11-4z', slate[1], FINE), disc(16, -30, 3.5, cherry[1], FINE), streak('M14 -8q3 4 6 0M12 2q3 4 6 0M-6 0l-12 16', apricot[2], 1.5),
  ],
  roll: [
    form('M-25 -32h50q-5 32 2 64h-50q-7-32-2-64z', cream, 4), slab(-32, -41, 62, 13, 6, dough), slab(-28, 28, 62, 13, 6, dough),
    repeat(4, (index) => streak(`M-18 ${-18 + index * 11}l3 3 4-6`, leaf[2], 2) + streak(`M-5 ${-18 + index * 11}h${20 - (index % 2) * 7}`, wood[2], 2)),
    shrunk(path('M-4 4l-3 16 7-4 7 4-3-16z', blueberry[1], FINE) + path(scallopOutline(7, 9), cherry[1], FINE), 27, 15),
  ],
};

export function drawHeirloom(id: HeirloomId): string {
  return drawing(100, 100, shrunk(HEIRLOOM_ART[id].join(''), 50, 50));
}
