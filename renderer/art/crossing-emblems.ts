import type { Crossing } from '../../shared/game/crossing-achievements';
import { FOLDED_MAP, RIBBON } from './branches/tokens';
import { heart, star, tray } from './cafe/tokens';
import { PAVINGS } from './districts/paving';
import { donut } from './donut';
import { shrunk } from './forms';
import { KEEPSAKE_ART } from './kitchen/keepsakes';
import { clockFace, flame, hand, sun } from './kitchen/trinkets';
import { PAINT, type Paint } from './palette';
import { TOKEN_ART } from './regulars/tokens';

const { apricot, blueberry, butter, leaf, mint, plum, strawberry } = PAINT;

/** Two things that meet, each 48 px across: one behind, and one in front. */
const pair = (behind: string, inFront: string) =>
  shrunk(behind, -3.5, -3, 0.38) + shrunk(inFront, 4, 4, 0.36);
const ring = (icing: Paint) => donut({ icing, topping: 'none' });
const grown = (token: string) => shrunk(token, 0, 0, 1.45);
const BELL = clockFace(butter);
const PAVING = grown(PAVINGS.basic.mosaic);

export const CROSSING_EMBLEMS: Record<Crossing, string> = {
  houseStyle: pair(ring(strawberry), ring(strawberry)),
  strangersOnShow: pair(ring(mint), ring(plum)),
  suitedByWindow: pair(ring(butter), grown(heart)),
  harmlessSpecial: pair(ring(blueberry), TOKEN_ART.met),
  unlikelyNeighbours: pair(TOKEN_ART.home, TOKEN_ART.home),
  moonlighting: pair(clockFace(blueberry), tray(22)),
  districtResidents: pair(PAVING, TOKEN_ART.home),
  bestFriday: pair(sun(), grown(star)),
  jobShare: pair(hand(apricot), KEEPSAKE_ART['spare-keys']),
  specialsInAWeek: pair(KEEPSAKE_ART['shopping-list'], ring(butter)),
  candlelight: pair(flame(), grown(star)),
  painterWoken: pair(BELL, TOKEN_ART.home),
  districtsInEarshot: pair(BELL, PAVING),
  setsUnderGlass: pair(sun(), ring(leaf)),
  localSpecial: pair(FOLDED_MAP, ring(strawberry)),
  branchesOnShow: pair(KEEPSAKE_ART.postcard, ring(mint)),
  branchMachineSpeed: pair(PAVING, RIBBON),
};
