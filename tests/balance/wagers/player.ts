import { DAY } from '../../../shared/basics/time';
import type { WagersAction } from '../../../shared/wagers/actions';
import type { Order } from '../../../shared/wagers/state';
import type { Playthrough } from '../playthrough';
import { improve } from './search';

/** Changes to the list that the player tries against its forecast in one visit. */
const TRIES_A_VISIT = 120;
const WORTH_STARTING = 3 * DAY;

/** A little of everything, in the order that the real Kitchen taught. */
export const FIRST_DRAFT: Order[] = [
  { item: 'multiplier', quantity: 25 },
  { item: 'autoClicker', quantity: 40 },
  ...(['fryer', 'glazer', 'conveyor', 'robot'] as const).flatMap((item): Order[] => [
    { item, quantity: 10 },
    { item: 'oven', quantity: 1 },
    { item: 'multiplier', quantity: 5 },
  ]),
];

/** Takes each bet once, and tinkers with its list until that would win within three days. Returns its kinds of decision. */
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
  if (time <= WORTH_STARTING) send({ type: 'startClock' });
  return ['wager'];
}
