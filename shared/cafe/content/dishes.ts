import { msgFor } from '../../text/phrase';

/** In the order that they join the menu: three on day 1, then one a day. */
export const DISHES = {
  donut: { name: msgFor('a dish', 'Donut') },
  coffee: { name: msgFor('a dish', 'Coffee') },
  croissant: { name: msgFor('a dish', 'Croissant') },
  cupcake: { name: msgFor('a dish', 'Cupcake') },
  tea: { name: msgFor('a dish', 'Pot of tea') },
  cookie: { name: msgFor('a dish', 'Cookie') },
  lemonade: { name: msgFor('a dish', 'Lemonade') },
  cake: { name: msgFor('a dish', 'Chocolate cake') },
  iceCream: { name: msgFor('a dish', 'Ice cream') },
  pretzel: { name: msgFor('a dish', 'Pretzel') },
  pie: { name: msgFor('a dish', 'Cherry pie') },
  pancakes: { name: msgFor('a dish', 'Pancakes') },
};

export type DishId = keyof typeof DISHES;
export const DISH_IDS = Object.keys(DISHES) as DishId[];
