import { drawing } from '../drawing';
import { shrunk } from '../forms';
import { PAINT } from '../palette';
import { CRESCENT, glow, house, stars, wash } from '../regulars/scenes/scenery';
import { box, FLAT, repeat } from '../shapes';
import { LIT } from '../town/fittings';
import { scatter } from '../town/scatter';

const ROOFS = '#171536';
const ASLEEP = [ROOFS, ROOFS, ROOFS] as const;
const HEIGHT = 560;

/** A street asleep under the stars, with one window lit. */
export function drawCreditsSky(): string {
  const street = repeat(24, (plot) =>
    shrunk(
      house(ASLEEP, ASLEEP, 100 + Math.round(scatter(plot, 4) * 70), '#26235a'),
      plot * 42,
      HEIGHT + 8,
      0.4,
    ),
  );
  const sky = wash(0, HEIGHT, '#1d1b45', '#262358', '#453c8c');
  const aisle = box(210, 0, 540, HEIGHT, 0, '#fff', FLAT);
  return drawing(
    960,
    HEIGHT,
    sky + stars(170, 470),
    // No star is left where it could be taken for a comma.
    `<mask id="aisle">${aisle}</mask><g mask="url(#aisle)">${sky}</g>`,
    glow(850, 120, 100, PAINT.blueberry[0]) + shrunk(CRESCENT, 850, 120, 1.5),
    `<g stroke="${ROOFS}">${street}</g>`,
    glow(135, 548, 60) + box(129, 541, 13, 14, 1.5, LIT, FLAT),
  );
}
