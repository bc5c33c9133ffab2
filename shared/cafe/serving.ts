import { randomFraction } from '../basics/random';
import { BIN, FLOOR, STATION_WIDTH, STATIONS, TABLES, type Point } from './content/room';
import type { CafeContext } from './context';
import { beginPhase, fullPatience, waitingAt } from './customers';
import { LARGEST_ORDER, menuOn, starsFor } from './days';
import { gapToTable } from './movement';
import { scoreForWait, TOP_SCORE } from './scoring';
import type { Customer, Shift, Target } from './shift-state';
import { addToRecord, type Cafe } from './state';

const REACH = 40;
const GIFT_CHANCE = 0.03;
/** Of a customer's full patience, for each dish brought. */
const PATIENCE_TOP_UP = 0.4;

/** What Space would act on. Of two tables in reach, one with a customer waiting comes first. */
export function targetInReach(shift: Shift): Target | null {
  const { player } = shift;
  if (player.y <= FLOOR.top + REACH) {
    const isBefore = (place: Point) => Math.abs(place.x - player.x) <= STATION_WIDTH / 2;
    const dish = menuOn(shift.day).find((each) => isBefore(STATIONS[each]));
    if (dish) return { type: 'counter', dish };
    return isBefore(BIN) ? { type: 'bin' } : null;
  }
  const table = TABLES.findIndex(
    (place, index) => gapToTable(player, place) <= REACH && waitingAt(shift, index),
  );
  return table === -1 ? null : { type: 'table', table };
}

export function useTarget(cafe: Cafe, shift: Shift, target: Target, context: CafeContext): void {
  const { tray } = shift.player;
  if (target.type === 'counter') {
    if (tray.length >= cafe.traySize) return context.emit({ type: 'trayFull' });
    tray.push(target.dish);
    context.emit({ type: 'pickedUp', dish: target.dish });
  } else if (target.type === 'bin' && tray.length > 0) {
    addToRecord(cafe, 'binned', tray.splice(0).length);
    context.emit({ type: 'binned' });
  } else if (target.type === 'table') {
    const customer = waitingAt(shift, target.table);
    if (customer) serve(cafe, shift, customer, context);
  }
}

function serve(cafe: Cafe, { day, player, tally }: Shift, customer: Customer, context: CafeContext): void {
  const { table } = customer;
  const dishes = handOver(player.tray, customer);
  if (dishes === 0) return context.emit({ type: 'wrongDish', table });

  const score = scoreForWait(customer.steps);
  const starsBefore = starsFor(day, tally.score);
  tally.score += score * dishes;
  tally.dishes += dishes;
  addToRecord(cafe, 'dishes', dishes);
  if (dishes === LARGEST_ORDER) addToRecord(cafe, 'fullTrays', 1);
  const full = fullPatience(cafe, customer.character);
  customer.patience = Math.min(full, customer.patience + Math.round(full * PATIENCE_TOP_UP * dishes));

  const complete = customer.wanted.length === 0;
  const delighted = complete && score === TOP_SCORE;
  const gift = delighted && randomFraction(cafe.random) < GIFT_CHANCE;
  if (complete) {
    beginPhase(customer, 'eating');
    tally.served += 1;
    tally.delighted += Number(delighted);
    tally.gifts += Number(gift);
    tally.streak = delighted ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  }
  context.emit({ type: 'served', table, points: score * dishes, streak: tally.streak, delighted, gift });
  if (starsFor(day, tally.score) > starsBefore) context.emit({ type: 'starEarned' });
}

/** Moves every dish that they want from the tray to their table, and returns how many. */
function handOver(tray: Customer['wanted'], customer: Customer): number {
  const before = customer.served.length;
  customer.wanted = customer.wanted.filter((dish) => {
    const index = tray.indexOf(dish);
    if (index !== -1) customer.served.push(...tray.splice(index, 1));
    return index === -1;
  });
  return customer.served.length - before;
}
