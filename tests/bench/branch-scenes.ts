import { BRANCH_IDS, BRANCHES, type BranchId } from '../../shared/branches/content/sites';
import { ZERO } from '../../shared/basics/amount';
import type { Game } from '../../shared/game/state';
import { inBranch } from '../balance/branches/seed';
import { measureVisible } from './footprint';
import { lateGame } from './late-game';
import { Subject } from './subject';

/** Enough for every copy of the branch's own machine to be in the scene. */
const FLEET = 80;

function lateBranch(site: BranchId): Game {
  const game = inBranch(lateGame(), site);
  const { run } = game.career.kitchen.branch;
  run.machines[BRANCHES[site].machine] = FLEET;
  run.core.donuts = ZERO;
  game.advancedTo = Date.now();
  return game;
}

/** A late game in each branch, in view and untouched, with its music playing. */
export async function measureBranches({ desk, profile }: Subject) {
  const results = [];
  for (const site of BRANCH_IDS) {
    const subject = await new Subject(desk, `${profile}-${site}`, () => lateBranch(site)).survey();
    results.push({ site, ...(await measureVisible(subject)) });
  }
  return results;
}
