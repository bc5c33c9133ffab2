import { addCapped } from '../basics/counting';
import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import { FRIENDSHIP } from './content/friendship';
import type { RegularsContext } from './context';
import type { Regulars } from './state';

interface Order {
  character: CharacterId;
  delighted: boolean;
  suitedSpecial?: boolean;
}

export function befriendByOrder(regulars: Regulars, order: Order, context: RegularsContext): void {
  const { character, delighted, suitedSpecial = false } = order;
  const points =
    FRIENDSHIP.order +
    (delighted ? FRIENDSHIP.delighted : 0) +
    (suitedSpecial ? FRIENDSHIP.suitedSpecial : 0);
  befriend(regulars, character, Math.round(points * context.friendshipRate));
  const { records } = regulars;
  records.orders = addCapped(records.orders, 1);
  records.suitedSpecials = addCapped(records.suitedSpecials, Number(suitedSpecial));
}

/** The manager serves everybody on every shift. */
export function befriendByManager(regulars: Regulars, shifts: number, context: RegularsContext): void {
  for (const who of CHARACTER_IDS) befriend(regulars, who, shifts * friendshipPerManagerShift(context));
}

export function friendshipPerManagerShift({ friendshipRate }: RegularsContext): number {
  return Math.max(1, Math.round(FRIENDSHIP.managerShift * friendshipRate));
}

function befriend({ friendship }: Regulars, who: CharacterId, points: number): void {
  friendship[who] = addCapped(friendship[who] ?? 0, points);
}
