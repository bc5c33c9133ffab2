import { randomChoice } from '../basics/random';
import { arrivalsAt, minuteOfDay } from './clock';
import type { CharacterId } from './content/characters';
import type { MenuItem } from './content/menu-items';
import { fullPatience, tablesTaken } from './customers';
import type { Guest } from './house-rules';
import { announceOrder, drawOrder } from './orders';
import type { ShiftInPlay } from './shift-in-play';
import type { Customer } from './shift-state';

type Caller = Pick<Guest, 'orderSize'> &
  Partial<Pick<Guest, 'role' | 'character'>> & { dish?: MenuItem | undefined };

/** Lets in whoever is due on this step. A guest waits for a table, and anybody else goes away. */
export function openDoor(play: ShiftInPlay): void {
  const { shift, rules } = play;
  const guest = rules.guests[shift.tally.guests ?? 0];
  if (guest && guest.minute <= minuteOfDay(rules, shift.steps)) {
    const orderSize = guest.orderSize + Number(rules.doublePortions);
    if (admit(play, { ...guest, orderSize })) shift.tally.guests = (shift.tally.guests ?? 0) + 1;
  }
  for (const { orderSize, follows } of arrivalsAt(rules, shift.steps)) {
    if (!follows) delete shift.partyDish;
    const [dish] = admit(play, { orderSize, dish: shift.partyDish })?.wanted ?? [];
    if (dish && rules.partySize > 1) shift.partyDish = dish;
  }
}

function admit(play: ShiftInPlay, { orderSize, dish, role, character: named }: Caller): Customer | null {
  const { cafe, shift, rules, context } = play;
  const taken = tablesTaken(shift.customers);
  const free = [...rules.floorPlan.tables.keys()].filter((table) => !taken.includes(table));
  if (free.length === 0) return null;

  const character = named ?? (rules.rotation[shift.tally.arrivals % rules.rotation.length] as CharacterId);
  const wanted = drawOrder(play, character, orderSize, dish);
  const table = randomChoice(cafe.random, free);
  const patience = fullPatience(cafe, rules, character);
  const customer: Customer = { character, table, phase: 'entering', steps: 0, patience, wanted, served: [] };
  shift.tally.arrivals += 1;
  if (role) customer.role = role;
  if (rules.asksFirst) customer.unasked = true;
  else if (rules.orderDelaySteps > 0 && !rules.ordersAhead) customer.listening = true;
  if (rules.mindChanges && shift.tally.arrivals % rules.mindChanges.every === 0) customer.fickle = true;

  shift.customers.push(customer);
  context.emit({ type: 'doorBell', ...(role && { role }) });
  announceOrder(play, customer);
  return customer;
}
