import { donut, lyingDonut } from '../../donut';
import { drawing } from '../../drawing';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import { fredStanding } from '../../fred';
import { flame, mug } from '../../kitchen/trinkets';
import { PAINT, type Paint } from '../../palette';
import { glow } from '../../regulars/scenes/scenery';
import { box, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';

const { blueberry, butter, cherry, cream, mint, sky, slate, strawberry, wood } = PAINT;

/** Tiles both ways, over any colour of stone. */
export function drawMasonry(): string {
  const stone = (x: number, y: number, fill: string) => box(x + 2, y + 2, 76, 36, 7, fill, FLAT);
  return drawing(
    160,
    80,
    stone(0, 0, '#ffffff24') + stone(80, 0, '#ffffff14'),
    stone(-40, 40, '#ffffff1c') + stone(40, 40, '#ffffff0e') + stone(120, 40, '#ffffff1c'),
  );
}

/** Banners, windows and torches under the roof beam. Tiles sideways. */
export function drawClerestory(): string {
  const banner = (x: number, paint: Paint) =>
    shrunk(form('M-24 6h48v84l-24-16-24 16z', paint) + streak('M-22 20h44', butter[1], 3), x, 0) +
    shrunk(donut({ icing: cream }), x, 47, 0.7);
  const arch = 'M-20 88v-38q0-20 20-28q20 8 20 28v38z';
  const window = [
    path(arch, sky[1]) + path('M-20 62h20v26h-20z', strawberry[0], FLAT),
    path('M0 62v-40q20 8 20 28v12z', butter[0], FLAT) + path('M0 22v66M-20 62h40', 'none', FINE),
    tube(arch, cream[2], 3),
  ].join('');
  const torch = glow(0, 48, 40) + shrunk(flame(), 0, 46, 0.6) + path('M-8 58h16l-5 24h-6z', slate[1]);
  return drawing(
    440,
    100,
    banner(55, cherry) + banner(275, blueberry),
    shrunk(window, 165, 4) + shrunk(torch, 385, 0),
    box(-4, -4, 448, 15, 0, wood[2]),
    repeat(4, (index) => slab(index * 110 - 9, -4, 18, 24, 3, wood)) + slab(431, -4, 18, 24, 3, wood),
  );
}

/** A shield-shaped board with a hook. One whose heirloom outlasts a retirement is painted. */
export function drawHook(keeps: boolean): string {
  return drawing(
    100,
    116,
    form('M5 8q45-10 90 0v58q0 34-45 46q-45-12-45-46z', keeps ? mint : wood, 5),
    path('M13 15q37-7 74 0v50q0 28-37 38q-37-10-37-38z', keeps ? mint[0] : cream[2], FINE),
    tube('M50 22v16a7 7 0 1 1-12 6', butter[2], 2.5) + ball(50, 21, 4.5, butter),
  );
}

/** Fred, minding the hall between offers, with the fire lit and supper laid. */
export function drawSteward(isRetired: boolean): string {
  const hearth = [
    slab(-78, -128, 156, 128, 2, cream) + path('M-52 0v-66q52-56 104 0v66z', slate[2]) + glow(0, -30, 70),
    shrunk(flame(), -20, -26, 1.1) + shrunk(flame(), 20, -26, 1.1) + shrunk(flame(), 0, -38, 1.6),
    tube('M-34 -7h68', wood[2], 8) + slab(-88, -140, 176, 16, 4, wood),
    mirrored(box(54, -166, 9, 26, 2, cream[0]) + shrunk(flame(), 58.5, -175, 0.36)),
    shrunk(mug(blueberry), 2, -159, 0.9),
  ].join('');
  const supper = [
    mirrored(slab(30, -46, 11, 46, 3, wood)) + slab(-52, -56, 104, 13, 4, wood),
    oval(0, -59, 38, 5, butter[1]) + shrunk(lyingDonut({ icing: mint }), -17, -70, 0.9),
    shrunk(lyingDonut({ icing: butter }), 17, -70, 0.9) + shrunk(lyingDonut(), 0, -86, 0.9),
  ].join('');
  const fred = groundShadow(0, -2, 50) + fredStanding('happy', 0, undefined, isRetired);
  return drawing(440, 230, shrunk(hearth, 92, 190), shrunk(supper, 244, 212), shrunk(fred, 376, 218));
}
