import { Refusal } from '../basics/refusal';
import { givePerks } from '../kitchen/retirement';
import { newBranch, type Kitchen } from '../kitchen/state';
import { msg } from '../text/phrase';
import { BRANCHES, type BranchId } from './content/sites';
import type { TwistId } from './content/twists';
import { twistContext, type BranchesContext } from './context';
import { mayLeave, nextRank, sitesAhead, twistsOf } from './journey';
import { leewayOf, rosettesEarned } from './rosettes/holding';
import { rulesOf } from './rules';
import type { Branches, ShopLeft } from './state';
import { beginTwists } from './twists';

/** Null where the player picks two. */
export function twistAt({ endedAt }: Branches, site: BranchId): TwistId | null {
  return endedAt === null ? BRANCHES[site].twist : null;
}

/** The reset above retiring. */
export function openBranch(
  branches: Branches,
  site: BranchId,
  picked: readonly TwistId[],
  context: BranchesContext,
): void {
  if (!mayLeave(branches)) throw new Refusal('noRibbon', msg('Win this shop’s ribbon first.'));
  if (!sitesAhead(branches).includes(site))
    throw new Refusal('siteClosed', msg('That branch cannot be opened now.'));
  const own = twistAt(branches, site);
  if (!own && picked.length !== 2)
    throw new Refusal('pickTwoTwists', msg('Pick two twists for this branch.'));

  const { kitchen } = context;
  const [rank, rosettesBefore] = [nextRank(branches), rosettesEarned(branches)];
  leaveBehind(branches, standingOf(branches, kitchen));
  kitchen.branch = newBranch();
  branches.here = {
    site,
    rank,
    openedAt: kitchen.timePlayed,
    ribbonAt: null,
    retirementsBefore: kitchen.retirements,
    buzz: 0,
    twists: {},
  };
  branches.here.twists = beginTwists(own ? [own] : picked, twistContext(branches, context));
  branches.mayRearrange = true;
  givePerks(kitchen, rulesOf(branches.here), leewayOf(branches.privileges).freePerks);
  context.emit({ type: 'opened', site, rosettes: rosettesEarned(branches) - rosettesBefore });
}

/** The shop in play, as it would be remembered if it were left now. */
export function standingOf({ here }: Branches, { branch, timePlayed, retirements }: Kitchen): ShopLeft {
  const { site, rank, openedAt, ribbonAt, retirementsBefore } = here;
  const { run, lastRun, donutsMade, sprinkles } = branch;
  const { ovenLevel, machines, upgrades } = lastRun && lastRun.ovenLevel > run.ovenLevel ? lastRun : run;
  return {
    site,
    rank,
    openedAt,
    ribbonAt,
    leftAt: timePlayed,
    twists: twistsOf(here),
    donutsMade,
    sprinkles,
    retirements: Math.max(0, retirements - retirementsBefore),
    kitchen: { ovenLevel, machines: { ...machines }, upgrades: [...upgrades] },
  };
}

function leaveBehind({ left }: Branches, shop: ShopLeft): void {
  const earlier = left.find(({ site }) => site === shop.site);
  if (!earlier) left.push(shop);
  else if (shop.donutsMade.gt(earlier.donutsMade)) left[left.indexOf(earlier)] = shop;
}
