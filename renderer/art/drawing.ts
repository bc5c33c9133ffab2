import { INK } from './palette';

/** The one outline weight, for art drawn at the size it has in a 1280×800 window. */
const OUTLINE = 2.5;

/** A whole SVG picture. Its shapes are outlined in ink unless they say `stroke="none"`. */
export function drawing(width: number, height: number, ...shapes: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"
    fill="none" stroke="${INK}" stroke-width="${OUTLINE}" stroke-linejoin="round" stroke-linecap="round">${shapes.join('')}</svg>`;
}

/** Moves shapes to (x, y), scaled and turned about their origin, keeping the outline's weight. */
export function placed(shapes: string, x: number, y: number, { scale = 1, turn = 0 } = {}): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})" stroke-width="${OUTLINE / scale}">${shapes}</g>`;
}

/** For an `<img>`, a CSS background or a canvas. As an image, a picture adds nothing to the page's DOM. */
export function imageUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
