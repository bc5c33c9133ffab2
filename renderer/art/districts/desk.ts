import { lyingDonut } from '../donut';
import { drawing, placed } from '../drawing';
import { ball, FINE, form, starOutline, tube } from '../forms';
import { PAINT, SHADOW } from '../palette';
import { disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { pencil } from '../stationery';

// What the surveyor has left lying about, in the corners that the model leaves bare.

const { blueberry, butter, cherry, chocolate, cream, dough, mint, steel, strawberry } = PAINT;

function setSquare(): string {
  const outline = 'M0 0h132L0 -84zM20 -16v-32l50 32z';
  return [
    placed(path(outline, SHADOW, `${FLAT} fill-rule="evenodd"`), 3, 4),
    path(outline, mint[1], 'fill-rule="evenodd"'),
    path(
      repeat(13, (tick) => `M${8 + tick * 8} 0v${tick % 4 === 0 ? -9 : -5}`),
      'none',
      FINE,
    ),
  ].join('');
}

function dividers(): string {
  return [
    streak('M3 -30L-17 44M3 -30L25 44', SHADOW, 6),
    tube('M0 -34L-20 38M0 -34L22 38', steel[1], 3),
    path('M-20 38l-3 10M22 38l3 10M-11 2q11 7 22 0'),
    tube('M0 -38v-12', butter[2], 4),
    ball(0, -34, 7, butter),
  ].join('');
}

export function drawInstruments(): string {
  return drawing(190, 130, placed(setSquare(), 10, 108, { turn: 5 }), placed(pencil(), 98, 76, { turn: 34 }));
}

export function drawTeaBreak(): string {
  const cup = [
    oval(3, 5, 40, 17, SHADOW, FLAT),
    oval(0, 0, 39, 16, cream[0]),
    oval(0, 0, 27, 10, 'none', `stroke="${strawberry[1]}"`),
    tube('M22 -30q19 -2 14 12q-3 8 -18 8', blueberry[1], 3),
    form('M-25 -36q0 40 25 40t25 -40z', blueberry),
    oval(0, -36, 25, 9, cream[0]),
    oval(0, -35, 20, 6, chocolate[0], FLAT),
    streak('M-7 -52q-6 -7 0 -13t0 -13M8 -52q-6 -7 0 -13', '#fff', 3),
  ].join('');
  const crumbs = repeat(4, (crumb) => disc(18 + crumb * 9, 121 - ((crumb * 5) % 9), 1.8, dough[2], FLAT));
  return drawing(
    190,
    130,
    crumbs,
    placed(cup, 144, 92),
    oval(83, 114, 33, 9, SHADOW, FLAT),
    placed(lyingDonut({ icing: strawberry }), 80, 112, { scale: 1.4 }),
  );
}

export function drawCompassRose(): string {
  const rose = [
    disc(0, 0, 36, cream[0]),
    disc(0, 0, 29, 'none', `${FINE} stroke-dasharray="1 6"`),
    placed(path(starOutline(4, 30, 9), blueberry[0], FINE), 0, 0, { turn: 45 }),
    path(starOutline(4, 50, 12), butter[1]),
    path('M0 -50L8.5 -8.5L0 0L-8.5 -8.5z', cherry[1]),
    disc(0, 0, 8, strawberry[1]),
    disc(0, 0, 2.5, cream[0], FINE),
  ].join('');
  return drawing(190, 130, placed(dividers(), 48, 58, { turn: -62, scale: 0.85 }), placed(rose, 134, 62));
}
