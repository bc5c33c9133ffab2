import { randomFraction } from '../basics/random';
import { isRecipe } from './content/menu-items';
import { beginPhase, fullPatience, waitingAt } from './customers';
import { scoreForWait, starsFor } from './scoring';
import type { ShiftInPlay } from './shift-in-play';
import type { Customer, Target } from './shift-state';
import { trySpecial } from './special';
import { addToRecord, LARGEST_TRAY } from './state';
import { opinionOf, suits } from './tastes';

export function useTarget(play: ShiftInPlay, target: Target): void {
  const { cafe, shift, context } = play;
  const { tray } = shift.player;
  if (target.type === 'counter') {
    if (tray.length >= cafe.traySize) return context.emit({ type: 'trayFull' });
    tray.push(target.dish);
    context.emit({ type: 'pickedUp', dish: target.dish });
  } else if (target.type === 'bin' && tray.length > 0) {
    addToRecord(cafe, 'binned', tray.splice(0).length);
    context.emit({ type: 'binned', bin: target.bin ?? 0 });
  } else if (target.type === 'table') {
    const customer = waitingAt(shift, target.table);
    if (customer) serve(play, customer);
  }
}

function serve(play: ShiftInPlay, customer: Customer): void {
  const { cafe, rules, context } = play;
  const { player, tally } = play.shift;
  const { table, character } = customer;
  const dishes = handOver(player.tray, customer);
  if (dishes === 0) return context.emit({ type: 'wrongDish', table });

  const score = scoreForWait(rules.scoring, customer.steps);
  const starsBefore = starsFor(rules.starScores, tally.score);
  tally.score += score * dishes;
  tally.dishes += dishes;
  addToRecord(cafe, 'dishes', dishes);
  if (dishes === LARGEST_TRAY) addToRecord(cafe, 'fullTrays', 1);
  const full = fullPatience(cafe, rules, customer.character);
  customer.patience = Math.min(full, customer.patience + Math.round(full * rules.patienceTopUp * dishes));

  const special = customer.served.find(isRecipe);
  const isJustServed = special && customer.served.slice(-dishes).includes(special);
  const verdict = isJustServed && trySpecial(play, customer.character, special);

  const complete = customer.wanted.length === 0;
  const delighted = complete && score === rules.scoring.top;
  const gift = delighted && randomFraction(cafe.random) < rules.giftChance;
  if (complete) {
    beginPhase(customer, 'eating');
    tally.served += 1;
    tally.delighted += Number(delighted);
    tally.gifts += Number(gift);
    tally.streak = delighted ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  }
  context.emit({
    type: 'served',
    table,
    character,
    complete,
    points: score * dishes,
    streak: tally.streak,
    dishes: customer.served.slice(-dishes),
    chain: tally.chain ?? 0,
    linked: false,
    delighted,
    gift,
    ...(verdict && { verdict }),
    ...(special && suits(opinionOf(customer.character, special)) && { suitedSpecial: true }),
  });
  if (starsFor(rules.starScores, tally.score) > starsBefore) context.emit({ type: 'starEarned' });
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
