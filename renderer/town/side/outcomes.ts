import type { Trade } from '../../../shared/districts/view';
import type { TownReplies } from '../../../shared/game/queries';
import type { Said } from '../../../shared/text/phrase';
import type { Forecast } from '../../../shared/town/forecast';
import type { Hope } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import { workerName } from '../../../shared/town/words/names';
import { say } from '../../ui/say';
import { residentFact } from '../homes/words';
import type { Fact } from '../parts/facts';
import { buildingChanges, crewChanges, exchange, replacedBy, townChanges, transfers } from './changes';

const CHANGES_IN_PASSING = 4;

export interface Outcome {
  /** What must happen first, or what sets it apart from such an outcome. */
  when: string;
  /** In prestige a round. */
  gain: number;
  /** The other side of it, once districts have been met. */
  trade: Trade | null;
  totals: Fact[];
  subject: Said<Forecast>['subject'];
  buildings: Fact[];
}

/** What a plan will do, and beside it what more a worker would make of it. */
export function outcomesOf(
  preview: Said<TownReplies['preview']> & { possible: true },
  view: TownView,
): { sure: Outcome; hoped: Outcome | null } {
  const { result, onceManned } = preview;
  const old = replacedBy(result, view);
  const isPurchase =
    old !== undefined || !view.buildings.some(({ id }) => id === result.subject?.building.id);
  return {
    sure: {
      when: onceManned ? say('While it is un-manned:') : '',
      gain: gainOf(result),
      trade: preview.trade ?? null,
      totals: [
        ...(preview.residents ?? []).map(residentFact),
        ...crewChanges(preview, view, old),
        ...(old && result.subject ? exchange(preview, old, result.subject.building.type) : []),
        ...townChanges(result),
        ...transfers(preview, view),
      ],
      subject: onceManned ? null : result.subject,
      buildings: buildingChanges(result, view),
    },
    hoped:
      onceManned &&
      (isPurchase
        ? hopedOfPurchase(onceManned, preview.tradeOnceManned ?? null, view)
        : hopedOfMove(onceManned)),
  };
}

/** For a lot that is only being passed over: nobody can scroll a long list then, and it is slow to lay out. */
export function abridged(outcome: Outcome): Outcome {
  const count = outcome.buildings.length - CHANGES_IN_PASSING;
  if (count <= 1) return outcome;
  const rest = say(
    '{count, plural, one {# more change} other {# more changes}}. Choose the lot to see them all.',
    { count },
  );
  return { ...outcome, buildings: [...outcome.buildings.slice(0, CHANGES_IN_PASSING), { label: rest }] };
}

function hopedOfPurchase(hope: Said<Hope>, trade: Trade | null, view: TownView): Outcome {
  return {
    when: hope.worker
      ? say('Once {worker} works here:', { worker: workerName(hope.worker) })
      : say('Once a beginner works here (your bench is empty):'),
    gain: gainOf(hope),
    trade,
    totals: townChanges(hope),
    subject: hope.subject,
    buildings: buildingChanges(hope, view),
  };
}

/** It compares two towns, neither of which is the player's, so only the difference is shown. */
function hopedOfMove(hope: Said<Hope>): Outcome {
  return {
    when: hope.worker
      ? say('The same move, if {worker} worked here:', { worker: workerName(hope.worker) })
      : say('The same move, if a beginner worked here:'),
    gain: gainOf(hope),
    trade: null,
    totals: [],
    subject: null,
    buildings: [],
  };
}

function gainOf({ prestigePerRound: { before, after } }: Said<Forecast>): number {
  return after - before;
}
