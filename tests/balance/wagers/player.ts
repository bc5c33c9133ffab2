import { memoizeByObject } from '../../../shared/basics/memoize';
import { DAY, SECOND } from '../../../shared/basics/time';
import type { WagersAction } from '../../../shared/wagers/actions';
import { WAGER_IDS, WAGERS, type WagerId } from '../../../shared/wagers/content/wagers';
import { hasMedal, isOpen, wagersWon } from '../../../shared/wagers/standing';
import type { Order } from '../../../shared/wagers/state';
import type { Playthrough } from '../playthrough';
import { FIRST_DRAFT, improve } from './search';

/** Changes to the list that the player tries against its forecast in one visit. */
const TRIES_A_VISIT = 120;
const WORTH_STARTING = 3 * DAY;
/** A sitting that takes less than this share off a list's time has found nothing. */
const WORTH_KEEPING = 0.02;
/** Such sittings in a row, after which a medal is given up. */
const PATIENCE = 3;

const send = (play: Playthrough, action: WagersAction) => play.send({ place: 'wagers', action });

/** Takes each new bet, and tinkers with its list until that would win within three days, or stops improving. Returns its kinds of decision. */
export function visitWagers(play: Playthrough): string[] {
  const { wagers } = play.game.career;
  if (!wagers) return [];
  if (wagers.shed?.phase === 'won') send(play, { type: 'settle' });
  const wager = WAGER_IDS.find(
    (id) => wagers.best[id] === undefined && isOpen(wagers, id, play.game.career.kitchen.timePlayed),
  );
  if (!wager || (wagers.shed?.wager === wager && wagers.shed.phase === 'running')) return [];
  const shed = wagers.shed?.wager === wager ? play.open({ screen: 'wagers' })!.shed : null;
  if (!shed) send(play, { type: 'takeOn', wager });
  const time = rewrite(play, wager, shed?.lines ?? FIRST_DRAFT);
  if (time <= WORTH_STARTING || (shed && time > shed.winsAt * SECOND * 0.95))
    send(play, { type: 'startClock' });
  return ['wager'];
}

const fruitlessSittings = memoizeByObject<Playthrough, Map<WagerId, number>>(() => new Map());

/** Goes back to a wager that missed par, and starts the clock once its list would make it. Only a quicker list is a decision. */
export function tryForPar(play: Playthrough): string[] | null {
  const { wagers } = play.game.career;
  if (
    !wagers ||
    wagers.shed?.phase === 'running' ||
    (wagers.shed && wagers.best[wagers.shed.wager] === undefined)
  )
    return null;
  const fruitless = fruitlessSittings(play);
  const wager = wagersWon(wagers).find((id) => !hasMedal(wagers, id) && (fruitless.get(id) ?? 0) < PATIENCE);
  if (!wager) return null;
  if (wagers.shed?.wager !== wager) send(play, { type: 'takeOn', wager });
  const { lines, winsAt } = play.open({ screen: 'wagers' })!.shed!;
  const time = rewrite(play, wager, lines);
  const makesPar = time <= WAGERS[wager].par;
  if (makesPar) send(play, { type: 'startClock' });
  const hasGained = makesPar || time < winsAt * SECOND * (1 - WORTH_KEEPING);
  fruitless.set(wager, hasGained ? 0 : (fruitless.get(wager) ?? 0) + 1);
  return hasGained ? ['wager'] : [];
}

/** Returns the time in which the new list would win. */
function rewrite(play: Playthrough, wager: WagerId, from: readonly Order[]): number {
  const { plan, time } = improve(wager, from, TRIES_A_VISIT, play.seconds, 0);
  send(play, { type: 'clearList' });
  for (const { item, quantity } of plan) send(play, { type: 'order', item, quantity });
  return time;
}
