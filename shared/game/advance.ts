import { keepUp } from '../branches/upkeep';
import { advanceCafe, managerShiftsDue, timeUntilManagerShifts } from '../cafe/manager';
import { advanceClassic } from '../kitchen/classic';
import { bakeBatches } from '../recipes/book/batches';
import { playRounds } from '../town/rounds';
import { advanceShed } from '../wagers/shed';
import { branchesContext } from './branches';
import { timePassed } from './clock';
import { cafeContext, kitchenContext, recipesContext, townContext } from './context';
import { roundsAtSameSpeeds } from './district-rounds';
import type { Emit } from './events';
import { markingMilestones } from './milestones';
import { advanceRetiring } from './retiring-by-rule';
import type { Career, Game } from './state';
import { wagersContext } from './wagers';

/**
 * Credits both rule sets with the time passed since the last call, and returns it. Ticks are never counted:
 * timers stall, and sleep events go missing or come twice. The places get only lengths of time, never dates.
 */
export function advanceGame(game: Game, now: number, emit: Emit): number {
  const gap = timePassed(game.clock, now - game.advancedTo);
  game.advancedTo = now;
  if (gap === 0) return 0;
  advanceClassic(game.classic, gap);
  markingMilestones(game, emit, (emitFromCareer) => advanceCareer(game.career, gap, emitFromCareer));
  return gap;
}

/** A new level or a stronger district changes the Kitchen's rate, so the gap is split at each round that brings one. */
function advanceCareer(career: Career, gap: number, emit: Emit): void {
  let remaining = gap;
  while (remaining > 0) {
    const contextBeforeRounds = kitchenContext(career, emit);
    const due = roundsAtSameSpeeds(career, managerShiftsDue(career.cafe, remaining));
    const played = due > 0 ? playRounds(career.town, due, townContext(career, emit)) : 0;
    const span = played > 0 ? timeUntilManagerShifts(career.cafe, played) : remaining;
    advanceCafe(career.cafe, span, cafeContext(career, emit));
    advanceRetiring(career, span, contextBeforeRounds, emit);
    remaining -= span;
  }
  if (career.branches) keepUp(career.branches, branchesContext(career, emit));
  if (career.wagers?.shed) advanceShed(career.wagers.shed, gap, wagersContext(career, emit));
  if (career.recipes) bakeBatches(career.recipes, gap, recipesContext(career, emit));
}
