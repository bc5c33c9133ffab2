import { EARTH_IDS } from '../../../shared/branches/content/sites';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { readSave } from '../../../shared/save/read';
import { inBranch, inBranches, withRibbon } from '../../balance/branches/seed';
import { releasedText } from '../../fixtures/released';

/** A grown bakery, which has met every system and won its ribbon. */
export function readyToLeave() {
  const game = readSave(releasedText('day-180.json'));
  for (const system of SYSTEM_IDS) meet(game.career, system);
  return withRibbon(game);
}

/** Only the Moon is left, and Fred can be given instructions. */
export function readyForTheMoon() {
  const game = readyToLeave();
  for (const site of EARTH_IDS) inBranch(game, site);
  inBranches(game, { type: 'hold', privileges: ['packed-bag', 'usual-order', 'leaving-date'] });
  return withRibbon(game);
}
