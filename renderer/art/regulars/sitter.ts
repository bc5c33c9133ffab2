import { form, mirrored } from '../forms';
import type { Paint } from '../palette';
import { FLAT, oval, path, streak } from '../shapes';

/** Someone who sits for a portrait. All is drawn about the bridge of the nose; the picture ends 124 below it. */
export interface Sitter {
  skin: Paint;
  /** The head's outline, about 112 across. */
  head: string;
  eyes: {
    iris: string;
    size?: number;
    lashes?: boolean;
    /** How far the lids droop, up to 1. */ heavy?: number;
  };
  /** The right brow, about its middle. */
  brow: string;
  lips?: string;
  mouthAt?: number;
  /** Ears, and hair that hangs behind the head. */
  behind: string;
  /** Under the mouth: a beard, a muzzle, wrinkles. */
  jaw?: string;
  /** Over the mouth: nose, moustache, glasses, fringe. */
  features: string;
  /** It jumps when they are surprised. */
  hat?: string;
  /** How far above and below the origin the head reaches, hat and beard included. */
  reach: [top: number, bottom: number];
  body: string;
  /** Against a grown-up's size. */
  stature?: number;
}

export const WHITES: Paint = ['#ffffff', '#fffdf7', '#e6dcd6'];

export const THIN = 'stroke-width="2"';

export function ears([, base, shade]: Paint, x = 56): string {
  return mirrored(oval(x, 8, 11, 13, base) + streak(`M${x + 1} 2q6 3 2 11`, shade, 3));
}

export function neck([, base, shade]: Paint, width = 17): string {
  return (
    path(`M${-width} 40v34q${width} 22 ${width * 2} 0v-34z`, base) +
    path(`M${1.5 - width} 44v16q${width - 1.5} 12 ${width * 2 - 3} 0v-16z`, shade, FLAT)
  );
}

/** Shoulders `width` to each side, running off the foot of the picture. */
export function shoulders(width: number, paint: Paint, top = 62): string {
  const outline = `M${-width} 140C${-width} ${top + 16} ${-width * 0.7} ${top + 8} -22 ${top}h44C${width * 0.7} ${top + 8} ${width} ${top + 16} ${width} 140z`;
  return form(outline, paint, 11);
}

export function sleeves(x: number): string {
  return mirrored(path(`M${x} 106q3 10 2 24`, 'none', THIN));
}

export function roundNose([light, base, shade]: Paint, radius: number, y = 16): string {
  return [
    oval(0, y, radius * 1.15, radius, shade, 'stroke-width="2.5"'),
    oval(-1, y - 1.2, radius * 0.92, radius * 0.74, base, FLAT),
    oval(-radius * 0.35, y - radius * 0.4, radius * 0.34, radius * 0.22, light, FLAT),
  ].join('');
}

export function fineBrow(colour: string, width = 4): string {
  return streak('M-10 1q10-6 20 0', colour, width);
}

export function bushyBrow(colour: string): string {
  return path('M-13 3q-1-9 9-9q13-2 21 10l-6-1 1 4q-12-5-25-4z', colour, THIN);
}
