import { ball, form } from './forms';
import { PAINT } from './palette';
import { streak } from './shapes';

const { blueberry, cream } = PAINT;

/** What Fred wears once he has retired for good. For a head whose nose is at the origin, and which is about 112 across. */
export function nightcap(): string {
  return [
    form('M-52 -52C-50 -112 10 -128 52 -108C84 -92 98 -58 96 -22C84 -44 72 -60 54 -68V-52z', blueberry, 7),
    streak('M-38 -78q34-12 74 2M-18 -99q32-8 62 9M58 -98q-2 14-6 22M80 -72l-10 10', cream[0], 7),
    form('M-54 -62q54-14 108 0l2 24q-56-12-112 0z', cream, 5),
    ball(96, -14, 14, cream),
  ].join('');
}
