/** In the order that they join the menu: three on day 1, then one a day. */
export const DISHES = [
  { id: 'donut', name: 'Donut' },
  { id: 'coffee', name: 'Coffee' },
  { id: 'croissant', name: 'Croissant' },
  { id: 'cupcake', name: 'Cupcake' },
  { id: 'tea', name: 'Pot of tea' },
  { id: 'cookie', name: 'Cookie' },
  { id: 'lemonade', name: 'Lemonade' },
  { id: 'cake', name: 'Chocolate cake' },
  { id: 'iceCream', name: 'Ice cream' },
  { id: 'pretzel', name: 'Pretzel' },
  { id: 'pie', name: 'Cherry pie' },
  { id: 'pancakes', name: 'Pancakes' },
] as const;

export type DishId = (typeof DISHES)[number]['id'];
export const DISH_IDS = DISHES.map((dish) => dish.id);
