import { bestOf } from '../../../shared/basics/lists';
import { memoizeByObject } from '../../../shared/basics/memoize';
import { newRandom, randomChoice } from '../../../shared/basics/random';
import type { CommissionsAction } from '../../../shared/commissions/actions';
import type { BoardView } from '../../../shared/commissions/board-view';
import { PUZZLES } from '../../../shared/commissions/content/puzzles';
import { MEDALS_FOR_A_PLAN } from '../../../shared/commissions/content/rewards';
import { COMMISSION_IDS, valeOf, type CommissionId } from '../../../shared/commissions/content/vales';
import type { Look } from '../../../shared/commissions/look';
import { medalsFrom } from '../../../shared/commissions/rewards';
import { findAt } from '../../../shared/town/lots';
import type { Playthrough } from '../playthrough';
import { actionsFor, SOLUTIONS } from './solutions';

const STARTS_A_SITTING = 3;
/** Sittings in a row that better nothing, after which a village is left as it is. */
const PATIENCE = 2;

type Move = [change: number, action: CommissionsAction];

function deskAt(play: Playthrough, village: CommissionId) {
  return {
    look: (look?: Look): BoardView => play.open({ screen: 'commissions', village, ...look })!.board!,
    send: (action: CommissionsAction) => play.send({ place: 'commissions', action }),
  };
}

/** Takes the hand as it is dealt, puts each building on the lot with the best preview, and moves no worker. */
export function dealOut(play: Playthrough, village: CommissionId): void {
  const { look, send } = deskAt(play, village);
  for (const piece of look().inHand) {
    const { x, y } = bestOf(look({ piece, held: true }).lots, ({ change }) => change)!;
    send({ type: 'place', village, piece, x, y });
  }
}

/** Makes the one move of a building or a worker whose preview gains most, until none gains. */
function tinker(play: Playthrough, village: CommissionId): void {
  const { look, send } = deskAt(play, village);
  const placings = (piece: number) =>
    look({ piece, held: true }).lots.map(({ x, y, change }): Move => [
      change,
      { type: 'place', village, piece, x, y },
    ]);
  const seatings = (piece: number, slot: number) =>
    look({ piece, slot }).candidates.map(({ worker, change }): Move => [
      change,
      { type: 'seat', village, worker, piece, slot },
    ]);
  for (;;) {
    const moves = look().now.buildings.flatMap(({ piece, slots }) => [
      ...placings(piece),
      ...[...Array(slots).keys()].flatMap((slot) => seatings(piece, slot)),
    ]);
    const [change, action] = bestOf(moves, ([gain]) => gain)!;
    if (change <= 0) return;
    send(action);
  }
}

const tinkered = new WeakMap<Playthrough, Set<CommissionId>>();

/**
 * One sitting a visit: a first plan for a new village, or else a second look at one that is short of gold. If a vale
 * still keeps its plans after that, the player asks for a hint, and is taken to see that village's solution.
 */
export function visitCommissions(play: Playthrough): string[] {
  const villages = play.open({ screen: 'commissions' })?.villages;
  if (!villages) return [];
  const done = tinkered.get(play) ?? new Set();
  tinkered.set(play, done);
  const open = COMMISSION_IDS.filter((id) => villages[id].isOpen);
  const fresh = open.find((id) => villages[id].best === null);
  const rough = open.find((id) => !done.has(id) && villages[id].best! < PUZZLES[id].medals.gold);
  const stuck = open.find(
    (id) => medalsFrom(play.game.career.commissions!, valeOf(id).villages) < MEDALS_FOR_A_PLAN,
  );
  if (fresh) {
    dealOut(play, fresh);
  } else if (rough) {
    done.add(rough);
    tinker(play, rough);
  } else if (stuck) {
    const { send } = deskAt(play, stuck);
    send({ type: 'askHint', village: stuck });
    for (const action of actionsFor(stuck, SOLUTIONS[stuck])) send(action);
  } else {
    return [];
  }
  return ['commission'];
}

const fruitlessSittings = memoizeByObject<Playthrough, Map<CommissionId, number>>(() => new Map());

/** Goes back to a village that is short of gold, and plans it afresh from a few wild starts. Only a better plan is a decision. */
export function tryForGold(play: Playthrough): string[] | null {
  const villages = () => play.open({ screen: 'commissions' })?.villages;
  const before = villages();
  const fruitless = fruitlessSittings(play);
  const tries = (id: CommissionId) => fruitless.get(id) ?? 0;
  const short = COMMISSION_IDS.filter(
    (id) => (before?.[id].best ?? Infinity) < PUZZLES[id].medals.gold && tries(id) < PATIENCE,
  );
  const village = bestOf(short, (id) => -tries(id));
  if (!village) return null;

  const { look, send } = deskAt(play, village);
  const random = newRandom(play.seconds);
  const hasGained = () => villages()![village].best! > before![village].best!;
  for (let start = 0; start < STARTS_A_SITTING && !hasGained(); start++) {
    send({ type: 'startAgain', village });
    for (const piece of look().inHand) {
      const { lots, now } = look({ piece, held: true });
      const { x, y } = randomChoice(
        random,
        lots.filter((lot) => !findAt(now.buildings, lot)),
      );
      send({ type: 'place', village, piece, x, y });
    }
    tinker(play, village);
  }
  fruitless.set(village, hasGained() ? 0 : tries(village) + 1);
  return hasGained() ? ['commission'] : [];
}
