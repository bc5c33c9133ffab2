import { shrunk, twinkle } from '../forms';
import { PAINT } from '../palette';
import { FLAT, box, disc, path, repeat } from '../shapes';
import { LIT } from './fittings';
import { scatter } from './scatter';

const { apricot, blueberry, butter, cream, sky } = PAINT;

/** What is left of red, green and blue by moonlight. */
const MOONLIGHT = [0.4, 0.52, 0.86];

/** Turns day's colours to night's. Lit windows stay lit. */
export function byMoonlight(shapes: string): string {
  return shapes.replace(/#[0-9a-f]{6}\b/g, (colour) => {
    if (colour === LIT) return colour;
    const dimmed = MOONLIGHT.map((share, channel) =>
      Math.round(share * parseInt(colour.slice(1 + channel * 2, 3 + channel * 2), 16)),
    );
    return `rgb(${dimmed.join(',')})`;
  });
}

/** Behind the hills, in the landscape's own measure. */
export function drawSky(night: boolean): string {
  if (night) {
    const stars = repeat(150, (star) =>
      twinkle(
        Math.round(scatter(star, 1) * 1800 - 900),
        Math.round(scatter(star, 2) * 380 - 330),
        2 + (star % 4),
        butter[0],
      ),
    );
    return backdrop('#1d1b45', '#33307a', blueberry[2]) + stars + shrunk(MOON, 215, -42);
  }
  const clouds = [
    [-225, -40, 0.7],
    [150, -44, 0.55],
    [-470, -14, 1],
    [560, -40, 1.2],
    [40, -200, 1.1],
  ] as const;
  return (
    backdrop(sky[1], sky[0], apricot[0]) +
    disc(-345, 18, 62, butter[0], `${FLAT} opacity="0.6"`) +
    disc(-345, 18, 42, butter[1], FLAT) +
    clouds.map(([left, top, scale]) => shrunk(CLOUD, left, top, scale)).join('')
  );
}

const MOON = path('M4 -22A22 22 0 1 0 21 8A19 19 0 0 1 4 -22Z', butter[0], FLAT);

const CLOUD = path(
  'M-44 0q-13 -15 5 -21q5 -19 26 -14q17 -17 34 2q21 -2 21 15q16 7 5 18Z',
  cream[0],
  `${FLAT} opacity="0.9"`,
);

function backdrop(high: string, middle: string, low: string): string {
  const stops = `<stop offset="0.5" stop-color="${high}"/><stop offset="0.72" stop-color="${middle}"/><stop offset="0.88" stop-color="${low}"/>`;
  return `<linearGradient id="sky" x2="0" y2="1">${stops}</linearGradient>${box(-1100, -560, 2200, 720, 0, 'url(#sky)', FLAT)}`;
}
