import { drawing } from '../drawing';
import { twinkle } from '../forms';
import { PAINT } from '../palette';
import { FLAT, box, disc, path, repeat } from '../shapes';
import { LIT } from '../town/fittings';
import { scatter } from '../town/scatter';

const [WIDTH, HEIGHT] = [1400, 600];
const ROOFS = 34;

/** The sky after sunset and the town's rooftops, against which a lit landmark shines. */
export function drawEvening(): string {
  const stops = ['#262258', '#5a4a9c', '#c877a8', '#ffbf94'].map(
    (colour, index) => `<stop offset="${[0, 0.38, 0.68, 0.86][index]}" stop-color="${colour}"/>`,
  );
  const stars = repeat(90, (star) =>
    twinkle(
      Math.round(scatter(star, 1) * WIDTH),
      Math.round(scatter(star, 2) ** 1.5 * 340),
      1.5 + (star % 4),
      PAINT.butter[0],
    ),
  );
  return drawing(
    WIDTH,
    HEIGHT,
    [
      `<linearGradient id="dusk" x2="0" y2="1">${stops.join('')}</linearGradient>`,
      box(0, 0, WIDTH, HEIGHT, 0, 'url(#dusk)', FLAT),
      stars,
      path('M0 470Q150 400 330 455T700 440T1060 450T1400 420V600H0Z', '#9a6aa8', FLAT),
      repeat(ROOFS, rooftop),
      path('M0 520Q260 478 560 512T1400 500V600H0Z', '#3f6a72', FLAT),
      repeat(26, (fly) => disc(scatter(fly, 5) * WIDTH, 525 + scatter(fly, 6) * 70, 1.6, LIT, FLAT)),
    ].join(''),
  );
}

function rooftop(index: number): string {
  const left = Math.round((index * WIDTH) / ROOFS + scatter(index, 3) * 10) - 10;
  const eaves = Math.round(488 - scatter(index, 4) ** 2 * 48);
  const windows = repeat(4, (pane) =>
    scatter(index, pane + 7) > 0.45
      ? box(left + 8 + (pane % 2) * 15, eaves + 6 + Math.floor(pane / 2) * 14, 6, 8, 1.5, LIT, FLAT)
      : '',
  );
  return (
    path(`M${left} 540V${eaves}l18 ${index % 3 ? -16 : -30}L${left + 37} ${eaves}V540Z`, '#5c4a8a', FLAT) +
    windows
  );
}
