import type { Amount } from '../basics/amount';
import { SPRINKLES } from '../kitchen/content/perks';
import { UPGRADE_BY_ID } from '../kitchen/content/upgrades';
import { buyPerk, donutsToRaiseBonus, perksWithinReach } from '../kitchen/retirement';
import type { Kitchen } from '../kitchen/state';
import { pairId } from './content/twists';
import { twistContext, type BranchesContext } from './context';
import { ribbonOf, twistsOf } from './journey';
import { leewayOf, rosettesEarned } from './rosettes/holding';
import { MOST_RETIREMENTS_ALONE, ROSETTES } from './content/privileges';
import { rulesOf } from './rules';
import type { Branches } from './state';
import { changeTwists, eachTwist } from './twists';

/** Notes what time or a command has brought: ships home, records, the ribbon. */
export function keepUp(branches: Branches, context: BranchesContext): void {
  const { here, records } = branches;
  const around = twistContext(branches, context);
  here.twists = changeTwists(here.twists, (twist, state) => twist.tidy?.(state, around) ?? state);
  for (const { id, result } of eachTwist(here.twists, (twist, state) => twist.feat(state, around)))
    records[id] = Math.max(records[id] ?? 0, result);
  awardRibbon(branches, context);
}

/** The donuts at which the shop earns its `step`th rosette beyond the ribbon. */
export function donutsBeyond(branches: Branches, step: number): number {
  return ribbonOf(branches.here) * ROSETTES.beyondEvery ** step;
}

function awardRibbon(branches: Branches, { kitchen, emit }: BranchesContext): void {
  const { here, ribbons, pairsWon } = branches;
  const { donutsMade } = kitchen.branch;
  if (donutsMade.lt(ribbonOf(here))) return;
  const [isNew, rosettesBefore] = [here.ribbonAt === null, rosettesEarned(branches)];
  here.ribbonAt ??= kitchen.timePlayed;
  const took = Math.max(0, here.ribbonAt - here.openedAt);
  const ribbon = (ribbons[here.site] ??= { took, beyond: 0 });
  ribbon.took = Math.min(ribbon.took, took);
  while (ribbon.beyond < ROSETTES.mostBeyond && donutsMade.gte(donutsBeyond(branches, ribbon.beyond + 1)))
    ribbon.beyond++;
  const twists = twistsOf(here);
  if (twists.length === 2 && !pairsWon.includes(pairId(twists))) pairsWon.push(pairId(twists));

  const rosettes = rosettesEarned(branches) - rosettesBefore;
  if (isNew) emit({ type: 'ribbonWon', site: here.site, rosettes });
  else if (rosettes > 0) emit({ type: 'wentBeyond', rosettes });
}

/** Fred has retired. */
export function beginRun(branches: Branches, context: BranchesContext): void {
  const { here, privileges } = branches;
  const { kitchen } = context;
  keepUp(branches, context);
  const around = twistContext(branches, context);
  here.twists = changeTwists(here.twists, (twist, state) => twist.renew(state, around));
  branches.mayRearrange = true;
  if (!leewayOf(privileges).buysPerks) return;
  for (let [perk] = perksWithinReach(kitchen); perk; [perk] = perksWithinReach(kitchen))
    buyPerk(kitchen, rulesOf(here), perk);
}

/** The branch's donuts at which Fred goes by the player's rule, if they have one. */
export function retirementMark(
  { retireAt, retiredAlone, privileges }: Branches,
  kitchen: Kitchen,
): Amount | undefined {
  const applies =
    retireAt !== null && retiredAlone < MOST_RETIREMENTS_ALONE && leewayOf(privileges).retiresByRule > 0;
  return applies && kitchen.branch.sprinkles < SPRINKLES.limit
    ? donutsToRaiseBonus(kitchen, retireAt)
    : undefined;
}

/** Any upgrade that is not one side of a choice is passed over. */
export function prefer(branches: Branches, upgrade: string): void {
  const rival = UPGRADE_BY_ID.get(upgrade)?.rival;
  if (rival)
    branches.favourites = [...branches.favourites.filter((id) => id !== rival && id !== upgrade), upgrade];
}
