import { addCapped } from '../../basics/counting';
import { earnCoins, spendCoins } from '../../basics/purse';
import { Refusal } from '../../basics/refusal';
import { msg } from '../../text/phrase';
import type { BuildingType } from '../content/catalogue';
import type { TownContext } from '../context';
import type { Lot } from '../lots';
import { settleWorkers } from '../scoring/settle';
import { refundFor } from '../shop';
import { findFault, type Town } from '../state';
import { stepBack, type Step } from './steps';

type Site = Lot & { id: number; type: BuildingType };

/** What the next undo would do. The action does just this. */
export interface Undoing {
  type: Step['type'];
  /** The building that the step was about, as it stands and as it would again. Null where there is none. */
  is: Site | null;
  was: Site | null;
  worker: number | null;
  /** Gained, so negative when a building is bought back. */
  coins: number;
  /** What a used building gives back less than was paid for it. */
  forfeit: number;
}

export function nextUndoing(town: Town, { benefits }: TownContext): Undoing | null {
  const step = town.history.at(-1);
  if (!step) return null;
  const { type, worker, bought, sold } = step;
  const siteIn = (buildings: Town['buildings']): Site | null => {
    const found = buildings.find(({ id }) => id === step.building);
    return found ? { id: found.id, type: found.type, x: found.x, y: found.y } : null;
  };
  const [is, was] = [siteIn(town.buildings), siteIn(step.were)];
  const paid = bought?.paid ?? 0;
  const givenBack = is && bought?.used ? Math.min(paid, refundFor(is.type, benefits)) : paid;
  // Never for less than it would fetch now, or it could be bought back only to be sold again.
  const takenBack = was && sold ? Math.max(sold.received, refundFor(was.type, benefits)) : 0;
  return { type, is, was, worker, coins: givenBack - takenBack, forfeit: paid - givenBack };
}

export function undo(town: Town, context: TownContext): void {
  const [step, undoing] = [town.history.at(-1), nextUndoing(town, context)];
  if (!step || !undoing) throw new Refusal('nothingToUndo', msg('There is nothing to undo.'));
  const buildings = stepBack(town.buildings, step);
  if ((step.bought && !undoing.is) || findFault({ ...town, buildings }))
    throw new Refusal('undoDoesNotFit', msg('That change does not fit this town, so it cannot be undone.'));
  if (undoing.coins < 0) spendCoins(context.purse, -undoing.coins);
  else earnCoins(context.purse, undoing.coins);
  town.buildings = settleWorkers(buildings);
  town.history = town.history.slice(0, -1);
  town.tally = {
    replaced: Math.max(0, town.tally.replaced - Number(step.type === 'replace')),
    undone: addCapped(town.tally.undone, 1),
  };
  context.emit({ type: 'stepUndone', undoing, evicted: step.evicted });
}
