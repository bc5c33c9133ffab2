import type { Medal } from '../../../shared/commissions/content/rewards';
import { drawing } from '../drawing';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, starOutline, tube, twinkle } from '../forms';
import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, streak } from '../shapes';
import { SIGNS } from '../town/signs';

/** Small things that go with the villages' post, each centred on its origin. */

const { blueberry, butter, cherry, cream, dough, mint, sky, slate, steel } = PAINT;
const BRONZE: Paint = ['#f0bd90', '#d4905c', '#ab6a3e'];

const cottage = ([light, , shade]: Paint) =>
  path('M-5 6V-1h-2.5L0 -7.5L7.5 -1H5V6Z', light, `stroke="${shade}" stroke-width="1.6"`);

// Each has its own shape as well as its own metal.
const MEDAL_FACES: Record<Medal, string> = {
  bronze: ball(0, 0, 12.5, BRONZE) + cottage(BRONZE),
  silver: form(starOutline(3, 14.5, 14.5), steel, 2) + cottage(steel),
  gold: form(scallopOutline(10, 13), butter, 2) + cottage(butter) + twinkle(12, -11, 5, '#fff', FINE),
};
const RIBBONS: Record<Medal, Paint> = { bronze: mint, silver: blueberry, gold: cherry };

export function drawVillageMedal(medal: Medal): string {
  const tails = mirrored(path('M0 6l4 15l3 -4l5 1L8 5Z', RIBBONS[medal][1], FINE));
  return drawing(40, 42, shrunk(`<g stroke-width="2">${tails}${MEDAL_FACES[medal]}</g>`, 20, 19));
}

const ENVELOPE =
  box(-13, -9, 26, 18, 2.5, cream[0]) +
  path('M-12 -8L0 2L12 -8', 'none', FINE) +
  disc(0, 2, 3.4, cherry[1], FINE);

const PLANS =
  path('M-10 -9H12V9H-10Z', blueberry[2]) +
  streak('M-2 6V-1L3 -6L8 -1V6ZM3 6V2', sky[0], 1.4) +
  box(-14, -11, 6, 22, 3, blueberry[0]);

const BUS =
  box(-14, -9, 28, 16, 4, mint[1]) +
  box(-11, -6, 22, 6, 1.5, sky[0], FINE) +
  path('M-4 -6v6M4 -6v6', 'none', FINE) +
  mirrored(disc(7.5, 7.5, 3.4, slate[2], FINE));

const TOKENS = { envelope: ENVELOPE, plans: PLANS };
type Token = keyof typeof TOKENS;

export function drawToken(token: Token): string {
  return drawing(32, 32, shrunk(`<g stroke-width="2">${TOKENS[token]}</g>`, 16, 16));
}

/** The box in the Town that the villages' letters come to. Its flag is up while one is waiting. */
export function drawPostBox(hasPost: boolean): string {
  const flag = hasPost
    ? tube('M17 -36V-62', steel[1], 1.5) + path('M18 -63h13l-3 5l3 5H18Z', butter[1], FINE)
    : '';
  const letters = hasPost ? shrunk(ENVELOPE, -5, -36, 0.62, -18) + shrunk(ENVELOPE, 4, -33, 0.62, 12) : '';
  return drawing(
    64,
    76,
    shrunk(
      oval(2, -1, 28, 7, dough[0], FLAT) +
        oval(2, -3, 25, 6, PAINT.leaf[1], FLAT) +
        flag +
        form('M-15 -6V-46H15V-6Z', cherry) +
        form('M-19 -45Q-19 -62 0 -62T19 -45Z', cherry, 3) +
        box(-18, -8, 36, 8, 3, slate[1]) +
        box(-10, -40, 20, 5, 2.5, slate[2], FINE) +
        disc(0, -19, 6, dough[1], FINE) +
        disc(0, -19, 4.2, PAINT.strawberry[1], FLAT) +
        disc(0, -19, 1.8, cherry[2], FLAT) +
        letters,
      28,
      69,
    ),
  );
}

const medalEmblem = (medal: Medal) => shrunk(MEDAL_FACES[medal], 0, 0, 0.72);

/** For the medals of the commissions' achievements, by what each counts. */
export const COMMISSIONS_EMBLEMS = {
  villagesServed: shrunk(ENVELOPE, 0, 0, 0.75),
  plans: shrunk(PLANS, 0, 0, 0.72),
  darkSilvers: shrunk(SIGNS.asleep, 0, 0, 0.85),
  silverMedals: medalEmblem('silver'),
  goldMedals: medalEmblem('gold'),
  unaidedGolds: medalEmblem('gold'),
  goldenVales: shrunk(BUS, 0, 0, 0.72),
};
