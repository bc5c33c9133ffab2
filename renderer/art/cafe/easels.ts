import type { CharacterId } from '../../../shared/cafe/content/characters';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { drawing } from '../drawing';
import { ball, FINE, mirrored, shrunk, slab, tube, twinkle } from '../forms';
import { PAINT } from '../palette';
import { donutShapes } from '../recipes/donuts';
import { box, disc, FLAT, streak } from '../shapes';
import { CUSTOMER_LOOKS } from './customers';
import { person } from './person';
import { bubble, heart } from './tokens';

/** The boards that stand in the room between shifts, 170 by 140. The foot of each is left bare for its name. */

const { butter, cherry, cream, dough, mint, sky, strawberry, wood } = PAINT;
const SLATE = '#35504a';

export function easel(face: string, shapes: string): string {
  const frame = [
    mirrored(tube('M48 20l14 124', wood[2], 8)),
    slab(-78, 14, 156, 112, 10, wood),
    box(-69, 23, 138, 94, 5, face, 'stroke-width="2"'),
  ];
  return drawing(170, 140, shrunk(frame.join('') + shapes, 85, 0));
}

export function drawSpecialBoard(special: RecipeId | null): string {
  const chalk = `stroke="${cream[1]}" stroke-width="2.5" stroke-dasharray="6 6"`;
  const donut = special
    ? shrunk(donutShapes(RECIPES[special].donut, 62), 0, 58)
    : disc(0, 58, 27, 'none', chalk) + disc(0, 58, 8, 'none', chalk);
  const flourish = streak('M40 46l14-7M42 58h17M40 70l14 7', butter[0], 2.5);
  return easel(SLATE, mirrored(flourish) + twinkle(-54, 32, 5) + donut);
}

function snapshot(who: CharacterId, ground: string, x: number, turn: number): string {
  const sitter = person(CUSTOMER_LOOKS[who], { facing: 'down', stride: 0, mood: 'content' });
  const print = [
    box(-22, -27, 44, 54, 2, cream[0], 'stroke-width="2"'),
    box(-18, -23, 36, 40, 0, ground, FLAT),
    `<svg x="-18" y="-23" width="36" height="40" viewBox="-38 -122 76 84">${sitter}</svg>`,
    box(-18, -23, 36, 40, 0, 'none', FINE),
    ball(0, -27, 3.5, cherry),
  ];
  return shrunk(print.join(''), x, 59, 1, turn);
}

/** With `hasNews`, somebody on it has something to say. */
export function drawRegularsBoard(hasNews: boolean): string {
  const photos =
    snapshot('granny', strawberry[0], -43, -7) +
    snapshot('bear', mint[0], 43, 8) +
    snapshot('constable', sky[0], 0, 1);
  const news = shrunk(bubble(84) + shrunk(heart, 0, -46, 2.2), 60, 42, 0.46, 8);
  return easel(dough[1], photos + (hasNews ? news : ''));
}
