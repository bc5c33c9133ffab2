import { DAY, SECOND } from '../../../shared/basics/time';
import type { WagersAction } from '../../../shared/wagers/actions';
import type { Playthrough } from '../playthrough';
import { FIRST_DRAFT, improve } from './search';

/** Changes to the list that the player tries against its forecast in one visit. */
const TRIES_A_VISIT = 120;
const WORTH_STARTING = 3 * DAY;

/** Takes each bet once, and tinkers with its list until that would win within three days, or stops improving. Returns its kinds of decision. */
export function visitWagers(play: Playthrough): string[] {
  const send = (action: WagersAction) => play.send({ place: 'wagers', action });
  const { wagers } = play.game.career;
  if (!wagers || wagers.shed?.phase === 'running') return [];
  if (wagers.shed?.phase === 'won') send({ type: 'settle' });
  const { slips, shed } = play.open({ screen: 'wagers' })!;
  const wager = shed?.wager ?? slips.find(({ open, best }) => open && best === null)?.id;
  if (!wager) return [];
  if (!shed) send({ type: 'takeOn', wager });
  const { plan, time } = improve(wager, shed?.lines ?? FIRST_DRAFT, TRIES_A_VISIT, play.seconds, 0);
  send({ type: 'clearList' });
  for (const { item, quantity } of plan) send({ type: 'order', item, quantity });
  if (time <= WORTH_STARTING || (shed && time > shed.winsAt * SECOND * 0.95)) send({ type: 'startClock' });
  return ['wager'];
}
