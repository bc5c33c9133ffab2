import { randomChoice, randomFraction } from '../basics/random';
import type { CharacterId } from './content/characters';
import type { DishId } from './content/dishes';
import { isRecipe, type MenuItem } from './content/menu-items';
import type { DayRules } from './day-rules';
import type { ShiftInPlay } from './shift-in-play';
import type { Customer } from './shift-state';
import { opinionOf, suits } from './tastes';

/** Draws an order, which begins with `first` if that is settled already. */
export function drawOrder(play: ShiftInPlay, who: CharacterId, size: number, first?: MenuItem): MenuItem[] {
  const order: MenuItem[] = Array.from({ length: size }, () => drawDish(play, who));
  temptWithSpecial(play, who, order);
  if (first) order[0] = first;
  if (play.rules.doublePortions && size > 1) order[1] = order[0] as MenuItem;
  return order;
}

export function dishesOf({ menu }: DayRules): DishId[] {
  return menu.filter((item): item is DishId => !isRecipe(item));
}

/** How likely somebody is to order a dish, against the rest of the menu. */
export function appetiteFor(rules: DayRules, who: CharacterId, dish: DishId): number {
  const liking = rules.characters[who].favourites.includes(dish) ? rules.favouriteOdds : 1;
  return liking * (rules.popularity[dish] ?? 1);
}

/** Whether the player can see what they want. */
export function showsOrder({ ordersAhead }: DayRules, customer: Customer): boolean {
  if (customer.phase !== 'waiting' && customer.phase !== 'entering') return false;
  if (ordersAhead) return true;
  const hasOrdered = customer.phase === 'waiting' || customer.from !== undefined;
  return hasOrdered && !customer.unasked && !customer.listening;
}

/** The steps that their score goes by. */
export function waitOf({ unasked, steps }: Customer): number {
  return unasked ? 0 : steps;
}

export function announceOrder({ rules, context }: ShiftInPlay, customer: Customer): void {
  const { table, character, wanted } = customer;
  if (showsOrder(rules, customer)) context.emit({ type: 'ordered', table, character, dishes: [...wanted] });
}

/** Swaps the last dish that they are waiting for. */
export function changeMind(play: ShiftInPlay, customer: Customer): void {
  const { table, character, wanted } = customer;
  delete customer.fickle;
  wanted.push(drawDish(play, character, wanted.pop()));
  play.context.emit({ type: 'changedMind', table, character, dishes: [...wanted] });
}

function drawDish({ cafe, rules }: ShiftInPlay, who: CharacterId, except?: MenuItem): DishId {
  const dishes = dishesOf(rules).filter((dish) => dish !== except);
  return randomChoice(cafe.random, dishes, (dish) => appetiteFor(rules, who, dish));
}

/** The special takes the place of a dish, so that an order is no larger and a perfect score no higher. */
function temptWithSpecial({ cafe, rules }: ShiftInPlay, who: CharacterId, order: MenuItem[]): void {
  if (!rules.special) return;
  const { recipe, odds } = rules.special;
  const chance = suits(opinionOf(who, recipe)) ? odds.suited : odds.others;
  if (randomFraction(cafe.random) < chance) order[0] = recipe;
}
