import { randomFraction } from '../basics/random';
import { bonusFactor, rememberDish, stampCard, type Serving } from './bonuses';
import { addToChain, cheer, endChain } from './chain';
import { isRecipe, type MenuItem } from './content/menu-items';
import type { Point } from './content/room';
import { beginPhase, fullPatience, waitingAt } from './customers';
import { trayCapacity } from './day-rules';
import { gapTo } from './movement';
import { announceOrder, showsOrder, waitOf } from './orders';
import { scoreForWait, starsFor } from './scoring';
import type { ShiftInPlay } from './shift-in-play';
import { HIGHEST_SCORE, type Customer, type Target } from './shift-state';
import { trySpecial } from './special';
import { addToRecord, LARGEST_TRAY } from './state';
import { useBin, useCounter, useGlazer } from './stations';
import { REACH } from './targets';
import { opinionOf, suits } from './tastes';
import { loadOf, matchOrder } from './tray';

interface Manner {
  thrownBy?: 'player' | 'fred';
  emptiesTray?: boolean;
}

export function useTarget(play: ShiftInPlay, target: Target): void {
  if (target.type === 'counter') useCounter(play, target.dish);
  else if (target.type === 'glazer') useGlazer(play);
  else if (target.type === 'bin') useBin(play, target.bin ?? 0);
  else if (target.type === 'table') {
    const customer = waitingAt(play.shift, target.table);
    if (customer) attendTo(play, customer);
  }
}

/** Takes their order if it has yet to be asked for, and serves whatever of it is to hand. */
function attendTo(play: ShiftInPlay, customer: Customer): void {
  const { cafe, shift, rules, context } = play;
  const { player } = shift;
  const { table } = customer;
  const isNews = customer.unasked && !showsOrder(rules, customer);
  if (customer.unasked) {
    delete customer.unasked;
    customer.steps = 0;
    customer.patience = fullPatience(cafe, rules, customer.character);
  }
  if (isNews) announceOrder(play, customer);

  const { ready, missing, spare } = matchOrder(rules, player.tray, customer.wanted);
  const offTray = player.tray.length - spare.length;
  const isTooLittle = rules.wholeOrders && missing.length > 0 && offTray < trayCapacity(rules, cafe.traySize);
  if (ready.length === 0 || isTooLittle) {
    const isUnglazed = player.plain?.some((dish) => missing.includes(dish));
    const because = isUnglazed ? 'unglazed' : ready.length > 0 && 'notWholeOrder';
    if (!isNews) context.emit({ type: 'wrongDish', table, ...(because && { because }) });
    return;
  }

  player.tray = spare;
  customer.wanted = missing;
  if (offTray >= LARGEST_TRAY) addToRecord(cafe, 'fullTrays', 1);
  const isFar = rules.throwRange > 0 && gapTo(player, rules.floorPlan.tables[table] as Point) > REACH.table;
  const emptiesTray = offTray > 0 && loadOf(player).length === 0;
  handOver(play, customer, ready, { emptiesTray, ...(isFar && { thrownBy: 'player' }) });
}

/** Scores `dishes`, which have already been struck off their order. */
export function handOver(play: ShiftInPlay, customer: Customer, dishes: MenuItem[], manner: Manner): void {
  const { cafe, shift, rules, context } = play;
  const { tally } = shift;
  const { table, character } = customer;
  const { thrownBy, emptiesTray = false } = manner;
  const score = scoreForWait(rules.scoring, waitOf(customer));
  const fresh = score === rules.scoring.top;
  const { points, isCheered } = scoreDishes(play, { customer, dishes, fresh, emptiesTray }, score);
  const bonusPercent = Math.round((100 * points) / (score * dishes.length)) - 100;

  const starsBefore = starsFor(rules.starScores, tally.score);
  tally.score = Math.min(HIGHEST_SCORE, tally.score + points);
  tally.dishes += dishes.length;
  addToRecord(cafe, 'dishes', dishes.length);
  customer.served.push(...dishes);
  const full = fullPatience(cafe, rules, character);
  customer.patience = Math.min(
    full,
    customer.patience + Math.round(full * rules.patienceTopUp * dishes.length),
  );

  const special = customer.served.find(isRecipe);
  const verdict = special && dishes.includes(special) && trySpecial(play, character, special);
  const complete = customer.wanted.length === 0;
  const { delighted, gift } = complete ? completeOrder(play, customer, fresh) : NO_DELIGHT;
  if (!fresh && rules.lateEndsChain) endChain(play, 'lateDish');
  context.emit({
    type: 'served',
    table,
    character,
    complete,
    points,
    streak: tally.streak,
    dishes,
    chain: tally.chain ?? 0,
    linked: fresh,
    delighted,
    gift,
    ...(bonusPercent !== 0 && { bonusPercent }),
    ...(thrownBy && { thrownBy }),
    ...(verdict && { verdict }),
    ...(special && suits(opinionOf(character, special)) && { suitedSpecial: true }),
  });
  if (isCheered) cheer(play);
  if (starsFor(rules.starScores, tally.score) > starsBefore) context.emit({ type: 'starEarned' });
}

/** One at a time, since a dish's bonuses and links depend on the one before. */
function scoreDishes(play: ShiftInPlay, serving: Serving, score: number) {
  const { shift, rules } = play;
  let [points, isCheered] = [0, false];
  for (const dish of serving.dishes) {
    points += Math.round(score * bonusFactor(rules, shift, serving, dish));
    if (serving.fresh && addToChain(play, dish)) isCheered = true;
    rememberDish(shift, dish);
  }
  return { points, isCheered };
}

const NO_DELIGHT = { delighted: false, gift: false };

function completeOrder({ cafe, shift, rules }: ShiftInPlay, customer: Customer, delighted: boolean) {
  const { tally } = shift;
  beginPhase(customer, 'eating');
  stampCard(rules, shift, customer);
  delete customer.fickle;
  delete customer.unasked;
  delete customer.listening;
  // They were counted, and tipped, the first time.
  if (customer.seconds) return NO_DELIGHT;

  const gift = delighted && randomFraction(cafe.random) < rules.giftChance;
  tally.served += 1;
  tally.delighted += Number(delighted);
  tally.gifts += Number(gift);
  tally.streak = delighted ? tally.streak + 1 : 0;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  if (customer.role) tally.guestsServed = (tally.guestsServed ?? 0) + 1;
  if (delighted && rules.secondHelpings) customer.seconds = 'due';
  return { delighted, gift };
}
