import { shrunk } from '../forms';
import { KEEPSAKE_ART } from '../kitchen/keepsakes';
import { SNORE } from '../kitchen/trinkets';
import { FOLDED_MAP, RIBBON, ROSETTE } from './tokens';
import { TWIST_EMBLEMS } from './twist-emblems';

const fromIcon = (shapes: string) => shrunk(shapes, 0, 0, 0.5);

/** For the medals of the branches' achievements, by what each counts. */
export const BRANCHES_EMBLEMS = {
  branchesOpened: fromIcon(FOLDED_MAP),
  ribbons: fromIcon(RIBBON),
  furthestBeyond: fromIcon(ROSETTE),
  retiredByRule: fromIcon(KEEPSAKE_ART['spare-keys']),
  goodsFull: fromIcon(TWIST_EMBLEMS.ships),
  mostHelp: fromIcon(TWIST_EMBLEMS.stair),
  waresAboard: fromIcon(TWIST_EMBLEMS.route),
  takenRunning: fromIcon(TWIST_EMBLEMS.heirlooms),
  hasEnded: fromIcon(KEEPSAKE_ART.deckchair + shrunk(SNORE, 12, -12, 1.3)),
  pairsWon: fromIcon(shrunk(RIBBON, -9, -6, 0.7) + shrunk(RIBBON, 9, 8, 0.7)),
};
