import type { Mood } from '../../../shared/regulars/content/story';
import { mirrored, shrunk, twinkle } from '../forms';
import { INK, PAINT } from '../palette';
import { disc, FLAT, oval, path, streak } from '../shapes';
import type { Sitter } from './sitter';

const { butter, cherry, sky, strawberry } = PAINT;

interface Expression {
  /** The upper lid's height at the inner and the outer corner, from -1 (wide open) to 0 (half shut). */
  lid: [inner: number, outer: number];
  brow: [lift: number, turn: number];
  mouth: (lips: string) => string;
  /** Degrees that the head leans, and how far it sinks. */
  bearing: [lean: number, sink: number];
  /** Drawn over the face or in the air beside it. */
  accent: string;
}

const THROAT = '#8f2f38';
const GRIN = 'M-17 -3q17 5 34 0q-1 21-17 21t-17-21z';

export const EXPRESSIONS: Record<Mood, Expression> = {
  calm: {
    lid: [-0.84, -0.84],
    brow: [0, 2],
    mouth: (lips) => streak('M-12 1q12 11 24 0', lips, 3.2),
    bearing: [0, 0],
    accent: '',
  },
  happy: {
    lid: [-1, -1],
    brow: [3, 6],
    mouth: (lips) =>
      path(GRIN, THROAT, FLAT) +
      path('M-10 14q10-9 20 0q-10 8-20 0z', strawberry[1], FLAT) +
      path('M-16 -2q16 4 32 0l-2 6q-14 3-28 0z', '#fff', FLAT) +
      streak(GRIN, lips, 2.8),
    bearing: [-5, -1],
    accent:
      twinkle(98, -92, 14, butter[1], 'stroke-width="1.5"') +
      twinkle(-92, -14, 10, butter[1], 'stroke-width="1.5"'),
  },
  sad: {
    lid: [-0.85, -0.2],
    brow: [1, 20],
    mouth: (lips) => streak('M-10 8q10-9 20 0', lips, 3.2),
    bearing: [5, 4],
    accent: mirrored(streak('M17 12q8 3 15-3', sky[1], 3)),
  },
  cross: {
    lid: [-0.05, -0.75],
    brow: [-5, -20],
    mouth: (lips) => streak('M-12 8q9-9 24-3', lips, 3.4),
    bearing: [-2, 3],
    accent: shrunk(
      streak('M-11 -4q7 0 7-7M4 -11q0 7 7 7M11 4q-7 0-7 7M-4 11q0-7-7-7', cherry[1], 4),
      94,
      -90,
      1,
      15,
    ),
  },
  surprised: {
    lid: [-1.2, -1.2],
    brow: [6, 8],
    mouth: (lips) =>
      oval(0, 7, 8, 10, THROAT, `stroke="${lips}" stroke-width="2.8"`) +
      oval(0, 12, 4.5, 3, strawberry[1], FLAT),
    bearing: [2, -2],
    accent: mirrored(streak('M80 -96l9-14M90 -84l15-8', PAINT.apricot[1], 4.5)),
  },
};

/** The right eye, about its middle. `side` keeps the glint at the top left when the eye is mirrored. */
function eye({ eyes, skin }: Sitter, mood: Mood, side: 1 | -1): string {
  const { size = 11, iris, lashes, heavy = 0 } = eyes;
  if (mood === 'happy') {
    const flick = lashes ? `M${size - 2} 0l6-3` : '';
    return path(`M${-size} 3q${size} ${-size * 1.4} ${size * 2} 0${flick}`, 'none', 'stroke-width="4"');
  }
  const wide = mood === 'surprised';
  const height = size * (wide ? 1.2 : 1.1);
  const pupil = size * (wide ? 0.7 : 0.86);
  const gaze = mood === 'sad' ? 1.5 : 0;
  const [inner = 0, outer = 0] = EXPRESSIONS[mood].lid.map((lid) =>
    Math.round(Math.min(0, lid + (wide ? 0 : heavy)) * height),
  );
  const lid = `M${-size - 1} ${inner + 2}Q0 ${(inner + outer) / 2 - 4} ${size + 1} ${outer + 2}`;
  const id = `eye-${size}-${mood}-${heavy}`;
  return [
    `<clipPath id="${id}">${path(`${lid}V30H${-size - 1}z`)}</clipPath>`,
    wide ? '<g>' : `${oval(0, 0, size, height, skin[2], FLAT)}<g clip-path="url(#${id})">`,
    oval(0, 0, size, height, '#fff', `stroke-width="${wide ? 2.5 : 1.5}"`),
    disc(-1, gaze, pupil, iris, FLAT) + disc(-1, gaze, pupil * 0.68, '#2e1a14', FLAT),
    disc(-1 - side * pupil * 0.38, gaze - pupil * 0.3, pupil * 0.32, '#fff', FLAT),
    disc(-1 + side * pupil * 0.42, gaze + pupil * 0.45, pupil * 0.15, '#fff', FLAT),
    '</g>',
    wide ? '' : path(lid, 'none', 'stroke-width="3.2"'),
    lashes ? path(wide ? `M${size - 2} -8l6-4M${size - 6} -12l4-5` : `M${size} ${outer + 2}l5-4`) : '',
  ].join('');
}

export function eyesOf(sitter: Sitter, mood: Mood): string {
  return `${shrunk(eye(sitter, mood, 1), 23, 0)}<g transform="scale(-1 1)">${shrunk(eye(sitter, mood, -1), 23, 0)}</g>`;
}

/** Eyes for a face too small for irises. */
export const DOT_EYES = mirrored(oval(23, 1, 7, 9, INK, FLAT));

export function browsOf({ brow }: Sitter, mood: Mood): string {
  const [lift, turn] = EXPRESSIONS[mood].brow;
  return mirrored(shrunk(brow, 24, -21 - lift, 1, turn));
}

export function mouthOf({ mouthAt = 31, lips = INK }: Sitter, mood: Mood): string {
  return shrunk(EXPRESSIONS[mood].mouth(lips), 0, mouthAt);
}
