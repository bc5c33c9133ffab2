import type { CharacterId } from '../../../shared/cafe/content/characters';
import { CUSTOMER_LOOKS } from '../cafe/customers';
import { person } from '../cafe/person';
import { donut, lyingDonut } from '../donut';
import { ball, FINE, form, mirrored, shrunk, starOutline, twinkle } from '../forms';
import { cloud, HEART } from '../kitchen/trinkets';
import { INK, PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { bird, eyes, THIN } from './bits';
import { vignette, type Vignette } from './vignette';

/** What is seen through the Kitchen's window, whichever shop it is. */

const {
  apricot,
  blueberry,
  butter,
  cherry,
  chocolate,
  cream,
  leaf,
  mint,
  plum,
  sky,
  steel,
  strawberry,
  wood,
} = PAINT;
const SPRINKLE_PAINTS = [strawberry, butter, mint, blueberry, cherry];
const SNOW: Paint = ['#ffffff', '#ffffff', '#d5e4f5'];

/** The whole pane, 310 by 204, about its middle. */
const pane = (...shapes: string[]) => vignette([300, 162], [310, 204], ...shapes);

/** Spreads things evenly over the pane, in no pattern that the eye finds. */
function scattered(count: number, draw: (x: number, y: number, index: number) => string): string {
  return repeat(count, (index) =>
    draw(
      Math.round(((index * 0.7549) % 1) * 300 - 150),
      Math.round(((index * 0.5698) % 1) * 130 - 32),
      index,
    ),
  );
}

/** Highest in the middle, to fit under a gable or an arch. */
function clouds(paint: Paint): string {
  const one = (x: number, y: number, scale: number) => shrunk(cloud(paint), x, y, scale);
  return `<g stroke-width="1.2">${one(0, -48, 1.8)}${one(-62, -26, 1.5)}${one(62, -28, 1.4)}</g>`;
}

export function rain(): Vignette {
  const drops = scattered(52, (x, y) => `M${x} ${y}l-4 13`);
  return pane(streak(drops, '#4f6fae70', 3.5), streak(drops, '#e8f5ff', 1.8), clouds(steel));
}

export function snow(): Vignette {
  return pane(
    scattered(44, (x, y, index) => disc(x, y, 2 + (index % 3), '#fff', 'stroke="#a9bfe0" stroke-width="1"')),
    path('M-155 102v-12q30-12 62-4t66-2t72 2t110-2v18z', '#fff', 'stroke="#a9bfe0" stroke-width="1.5"'),
    clouds(SNOW),
  );
}

export function sprinkleShower(): Vignette {
  const sprinkle = (index: number) =>
    box(-5, -2, 10, 4, 2, SPRINKLE_PAINTS[index % 5]?.[1] ?? INK, 'stroke-width="1"');
  return pane(
    scattered(46, (x, y, index) => shrunk(sprinkle(index), x, y, 1, 50 + ((index * 37) % 80))),
    clouds(strawberry),
  );
}

/** Here they go all the way round. */
export function rainbow(): Vignette {
  const bands = [cherry, apricot, butter, mint, blueberry, plum].map((band, index) =>
    disc(0, -18, 66 - index * 6.5, 'none', `stroke="${band[1]}" stroke-width="7" opacity=".8"`),
  );
  return pane(...bands, twinkle(62, -70, 9), twinkle(-72, 20, 6));
}

export function fog(): Vignette {
  const wisp = (index: number) =>
    box(-122 + ((index * 47) % 70) - index * 4, -56 + index * 22, 176 + index * 8, 42, 21, '#ffffff80', FLAT);
  return pane(
    repeat(7, wisp),
    repeat(4, (index) => oval(index * 60 - 90, 92, 48, 34, '#ffffff90', FLAT)),
  );
}

export function fingerPainting(): Vignette {
  const lines = 'M0 -44a44 44 0 1 0 3 0M0 -8a9 9 0 1 0 1 0M-19 -19v5M19 -19v5M-22 16q22 24 44 0';
  return vignette(
    [300, 170],
    [130, 140],
    oval(0, 0, 62, 62, '#ffffffa0', FLAT),
    streak(lines, '#7f9cc9', 6),
    streak('M-26 38v20M30 34v12', '#7f9cc9', 2.5),
  );
}

export function snowman(): Vignette {
  const iced = lyingDonut({ icing: SNOW, topping: 'none' });
  return vignette(
    [300, 212],
    [110, 104],
    streak('M-20 8l-26-16m8 5l-2-10M20 8l26-16m-8 5l2-10', wood[2], 3),
    shrunk(iced, 0, 32, 1.45),
    shrunk(iced, 0, 12, 1.15),
    ball(0, -16, 17, SNOW),
    box(-15, -4, 30, 7, 3.5, cherry[1], THIN),
    shrunk(eyes(6), 0, -20),
    path('M0 -17l15 4-15 2z', apricot[1], FINE),
    box(-10, -48, 20, 17, 3, chocolate[2], THIN) + box(-17, -33, 34, 5, 2.5, chocolate[2], THIN),
  );
}

export function shootingStar(): Vignette {
  return vignette(
    [330, 116],
    [130, 70],
    streak('M40 14L-56 -22M38 20L-36 -2M42 8L-20 -22', '#fff6c8b0', 3),
    shrunk(path(starOutline(5, 15, 7.5), butter[1], THIN), 42, 15, 1, 14),
  );
}

const UMBRELLA =
  path('M14 -40v-86') +
  form('M-30 -112c4-42 84-42 88 0q-11-9-22 0q-11-9-22 0q-11-9-22 0q-11-9-22 0z', cherry, 3);
const HELMET = disc(0, -80, 44, '#d8f1ff50', `stroke="${sky[0]}" stroke-width="3"`);
const GEAR = { none: '', umbrella: UMBRELLA, helmet: HELMET };
export type Gear = keyof typeof GEAR;

export function passerBy(who: CharacterId, gear: Gear): Vignette {
  const walking = person(CUSTOMER_LOOKS[who], { facing: 'right', stride: 1, mood: 'content' });
  return vignette(
    [300, 208],
    [110, 130],
    shrunk(gear === 'umbrella' ? GEAR[gear] + walking : walking + GEAR[gear], 0, 72, 0.88),
  );
}

export function greeting(who: CharacterId, gear: Gear): Vignette {
  const beaming = person(CUSTOMER_LOOKS[who], { facing: 'down', stride: 0, mood: 'chewing' });
  return vignette(
    [300, 194],
    [170, 150],
    shrunk(beaming + (gear === 'helmet' ? HELMET : ''), 0, 100, 1.25),
    shrunk(HEART, 58, -24, 1.3, 14),
  );
}

/** The last in the line is adopted. */
export function ducklings(): Vignette {
  const duckling = bird(butter, butter[0]);
  const mother = [
    form('M-22 -8q6 4 14 2q14-6 26 0q8 22-18 22q-24 0-22-24z', SNOW, 3),
    path('M20 -22l12 3-12 4z', apricot[1], FINE),
    disc(13, -18, 10, '#fff', THIN) + disc(16, -20, 1.6, INK, FLAT),
    streak('M-10 2q8 8 16 0', steel[1], 2),
  ].join('');
  const adopted = path('M-4 12v9h4M5 12v9h4', 'none', FINE) + shrunk(donut({ icing: butter }), 0, 0, 0.7);
  return vignette(
    [300, 234],
    [170, 64],
    shrunk(mother, 50, 12),
    shrunk(duckling, 8, 17, 0.8),
    shrunk(duckling, -22, 17, 0.8),
    shrunk(adopted, -58, 10, 0.85),
  );
}

function craft(): string {
  return [
    path('M-17 -4c0-30 34-30 34 0z', '#d8f1ffd0', THIN),
    streak('M-4 -16l-3-6M4 -16l3-6', leaf[2], 2),
    oval(0, -10, 9, 8, leaf[1], FINE) + shrunk(eyes(3.5, 1.6), 0, -12),
    form('M-38 4c0-14 76-14 76 0c0 18-76 18-76 0z', steel, 3),
    path('M-36 1c6-10 66-10 72 0q-9 8-18 3q-9 6-18 1q-9 5-18-1q-9 5-18-3z', strawberry[1], FINE),
    repeat(3, (index) => disc(index * 18 - 18, 11, 2.2, butter[1], FLAT)),
  ].join('');
}

export function saucer(): Vignette {
  return vignette([300, 156], [90, 70], shrunk(craft(), 0, 4, 1, 8));
}

export function closeEncounter(): Vignette {
  return pane(
    path('M-14 -30h28l34 132h-96z', '#fff6a890', FLAT),
    shrunk(donut(), 2, 18, 0.7, 20),
    shrunk(donut({ icing: chocolate }), -8, 62, 0.85, -20),
    shrunk(craft(), 0, -44, 1.2),
  );
}

export function robin(): Vignette {
  const crumbs = mirrored(disc(3, 0, 1.8, cream[2], 'stroke-width="1"'));
  return vignette([206, 246], [80, 44], shrunk(bird(wood, apricot[1]), -8, -2, 1.3), shrunk(crumbs, 20, 14));
}
