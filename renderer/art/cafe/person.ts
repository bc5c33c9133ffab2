import type { Facing } from '../../../shared/cafe/movement';
import { form, mirrored, shrunk, tube } from '../forms';
import { INK, PAINT, SHADOW, type Paint } from '../palette';
import { disc, FLAT, oval, path, streak } from '../shapes';

/** What makes one person differ from the next. Head parts are drawn about the middle of the head. */
export interface Look {
  skin: Paint;
  hair: Paint;
  top: Paint;
  trousers: string;
  /** Width and height of the body, against the usual. */
  build?: [width: number, height: number];
  /** Hair or ears that stand out behind the head. */
  mane?: string;
  fringe?: string;
  /** Glasses, whiskers: these turn with the face. */
  features?: string;
  /** `turn` is how far to the right the face has moved; null from behind. */
  hat?: (turn: number | null) => string;
  /** On the body, whose middle is the origin. */
  front?: string;
  back?: string;
  /** In place of each shoe, pointing right. */
  shoe?: string;
}

export const MOODS = ['content', 'worried', 'cross', 'biting', 'chewing'] as const;
export type Mood = (typeof MOODS)[number];

export interface Pose {
  facing: Facing;
  stride: 0 | 1 | 2;
  mood: Mood;
  seated?: boolean;
  carrying?: boolean;
}

const SIDE_TURN = 9;
const THIN = 'stroke-width="2"';
const HEAD = 'M-26 2c0-35 52-35 52 0c0 29-52 29-52 0z';
const BODY = 'M-13 -19h26q8 12 8 30q0 8-21 8t-21-8q0-18 8-30z';

const eye = oval(10, 3, 2.9, 3.7, INK, FLAT) + disc(9.2, 1.6, 1.1, '#fff', FLAT);
const smilingEye = path('M6 4q4-5 8 0', 'none', THIN);
const FACES: Record<Mood, string> = {
  content: mirrored(eye) + path('M-4 12q4 4 8 0', 'none', THIN),
  worried: mirrored(eye + path('M6 -5l8 2', 'none', THIN)) + path('M-4 14q2-2 4 0t4 0', 'none', THIN),
  cross: mirrored(eye + path('M5 -1l9-4')) + path('M-5 15q5-5 10 0', 'none', THIN),
  biting: mirrored(smilingEye) + oval(0, 14, 4.5, 4.5, PAINT.cherry[2], THIN),
  chewing: mirrored(smilingEye) + path('M-5 12q2.5 4 5 0q2.5 4 5 0', 'none', THIN),
};

/** A person standing on the origin, about 100 high without a hat. */
export function person(look: Look, pose: Pose): string {
  const [width, height] = look.build ?? [1, 1];
  const sideways = pose.facing === 'left' || pose.facing === 'right';
  const turn = pose.facing === 'up' ? null : sideways ? SIDE_TURN : 0;
  // A short customer gets a cushion, so that every face clears the table.
  const lift = pose.seated ? 50 * (1 - height) : 0;
  const lean = sideways || pose.stride === 0 ? 0 : pose.stride * 5 - 7.5;
  const trunk = legs(look, pose, sideways) + torso(look, turn) + arms(look, pose, turn);
  const figure = [
    `<g transform="scale(${width} ${height})">${trunk}</g>`,
    shrunk(
      head(look, pose.mood, turn),
      sideways ? 2 : 0,
      -50 * height - 21 + Number(pose.mood === 'biting'),
      1,
      lean,
    ),
    pose.mood === 'biting' ? spoon(look) : '',
  ].join('');
  const shadow = pose.seated ? '' : oval(0, -1, 24 * width, 7, SHADOW, FLAT);
  return `${shadow}<g transform="scale(${pose.facing === 'left' ? -1 : 1} 1) translate(0 ${-lift})">${figure}</g>`;
}

function legs({ trousers, shoe: special }: Look, { stride }: Pose, sideways: boolean): string {
  const swing = [0, 1, -1][stride] ?? 0;
  return [-1, 1]
    .map((side) => {
      const forward = side * swing;
      const x = sideways ? side * 3 + forward * 11 : side * 8;
      const y = sideways ? -4 - Math.abs(forward) : -4 - Math.max(0, forward) * 7 + Math.abs(forward);
      const shoe = oval(
        x + (sideways ? 3 : side),
        y,
        sideways ? 8 : 7,
        4.5,
        PAINT.chocolate[side < 0 ? 1 : 2],
      );
      return (
        tube(`M${sideways ? side * 3 : x} -20L${x} ${y - 3}`, trousers, 8) +
        (special ? shrunk(special, x, y) : shoe)
      );
    })
    .join('');
}

function torso({ top, front = '', back = '' }: Look, turn: number | null): string {
  const trim =
    turn === null ? back : turn ? `<g transform="translate(7 0) scale(.62 1)">${front}</g>` : front;
  return `<g transform="translate(0 -34) scale(${turn ? 0.86 : 1} 1)">${form(BODY, top)}${trim}</g>`;
}

function arms({ top, skin }: Look, { stride, carrying, seated, mood }: Pose, turn: number | null): string {
  const swing = [0, 1, -1][stride] ?? 0;
  const arm = (shoulder: number, x: number, y: number) =>
    tube(`M${shoulder} -45Q${x} ${Math.max(y, -42) + 2} ${x} ${y}`, top[1], 7) + disc(x, y, 5, skin[1], THIN);
  if (turn) return carrying ? arm(-2, 22, -34) : arm(-2, -2 - swing * 13, -26 - Math.abs(swing) * 2);
  if (seated) return arm(-16, -21, -27) + (mood === 'biting' ? '' : arm(16, 21, -27));
  if (carrying)
    return turn === null
      ? arm(-16, -23, -27 + swing * 4) + arm(16, 36, -58)
      : arm(-16, -24, -28) + arm(16, 24, -28);
  return arm(-16, -23, -27 + swing * 4) + arm(16, 23, -27 - swing * 4);
}

function spoon({ top, skin }: Look): string {
  return (
    tube('M18 -42q10 4 3-8', top[1], 7) +
    tube('M19 -51l-11-4', PAINT.steel[0], 2) +
    disc(19, -51, 5, skin[1], THIN)
  );
}

function head(look: Look, mood: Mood, turn: number | null): string {
  const { skin, hair, mane = '', fringe = '', features = '', hat } = look;
  if (turn === null) {
    const nape = streak('M-9 12l-1 7M1 13v8M10 12l1 7', hair[2], 2);
    return mirrored(disc(25, 5, 5, skin[1])) + form(HEAD, hair) + nape + mane + (hat?.(null) ?? '');
  }
  const cheeks = mirrored(
    oval(16, 10.5, 4.5, 3, mood === 'cross' ? PAINT.cherry[1] : PAINT.strawberry[1], `${FLAT} opacity=".6"`),
  );
  const face = `<g transform="translate(${turn} 0) scale(${turn ? 0.8 : 1} 1)">${cheeks}${FACES[mood]}${features}</g>`;
  const sideHair =
    path('M2 -24c-34-2-36 40-15 44q5-12 2-20q10-6 13-24z', hair[1]) + disc(-11, 6, 5, skin[1], THIN);
  return [
    shrunk(mane, -turn / 2, 0),
    turn ? disc(26, 7, 3.5, skin[1]) : mirrored(disc(25, 5, 5, skin[1])),
    form(HEAD, skin, 3),
    turn && hair !== skin ? sideHair : '',
    face,
    fringe && form(fringe, hair, 3),
    hat?.(turn) ?? '',
  ].join('');
}
