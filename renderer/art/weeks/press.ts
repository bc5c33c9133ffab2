import type { TwistId } from '../../../shared/cafe/content/twists';
import { MANAGER_LOOK, OUTFIT_LOOKS } from '../cafe/staff';
import { star } from '../cafe/tokens';
import { drawing } from '../drawing';
import { ball, FINE, form, mirrored, scallopOutline, shrunk } from '../forms';
import { fredStanding, type FredMood } from '../fred';
import { PAINT } from '../palette';
import { box, disc, FLAT, path, repeat, streak } from '../shapes';
import { cardSubject } from './cards';
import { figure } from './cards/props';
import { shopfront } from './shopfront';

const { blueberry, cherry, cream, leaf, sky, slate, steel } = PAINT;

/** The photograph on the paper's front page: the staff outside the café, with one of the week's twists. */
export function drawPressPhoto(
  tier: number,
  twist: TwistId,
  fred: { mood: FredMood; isRetired: boolean },
  withManager: boolean,
): string {
  return drawing(
    320,
    190,
    box(0, 0, 320, 190, 0, sky[0], FLAT),
    repeat(5, (index) => ball(index * 78 + 6, 142 - (index % 2) * 14, 44, leaf)),
    box(-4, 160, 328, 34, 0, steel[1]),
    shrunk(shopfront(tier), 160, 162, tier > 6 ? 1.08 : 1.6),
    shrunk(fredStanding(fred.mood, 0, undefined, fred.isRetired), 52, 184, 0.68),
    shrunk(figure(withManager ? MANAGER_LOOK : OUTFIT_LOOKS.apron), 104, 185, 0.8),
    shrunk(cardSubject(twist), 262, 140, 0.92),
  );
}

export function drawFoldedPaper(): string {
  const sheet = (turn: number, face = '') =>
    shrunk(box(-46, -34, 92, 68, 3, cream[0]) + face, 60, 52, 1, turn);
  const print =
    streak('M-36 -23h72', slate[2], 7) +
    box(-38, -12, 34, 36, 1, sky[1], FINE) +
    shrunk(star, -21, 7, 0.85) +
    repeat(5, (line) => streak(`M5 ${line * 8 - 9}h${line === 4 ? 18 : 32}`, slate[0], 2.5));
  return drawing(120, 104, sheet(6), sheet(-6, print));
}

/** Stands for reputation. */
export function drawReputation(): string {
  const tails = mirrored(path('M2 6l8 25 5-8 10 2-11-24z', cherry[1], 'stroke-width="2"'));
  const knot =
    form(scallopOutline(12, 18), blueberry, 2) + disc(0, 0, 12, cream[0], FINE) + shrunk(star, 0, 0, 0.66);
  return drawing(56, 56, shrunk(tails + knot, 28, 23));
}

export function drawManagerFace(): string {
  return drawing(
    72,
    72,
    `<svg width="72" height="72" viewBox="-38 -118 76 72">${figure(MANAGER_LOOK)}</svg>`,
  );
}
