import type { Flavour, Upgrade } from './upgrade';

// prettier-ignore
const ROWS: [flavour: Flavour, ovenLevel: number, townLevel: number, factor: number, name: string, line: string][] = [
  ['cinnamon', 2, 1, 1.05, 'Cinnamon Sugar', 'It is tree bark. Somebody was very hungry once, and we all owe them.'],
  ['lemon', 4, 1, 1.05, 'Lemon Drizzle', 'Life kept giving me them.'],
  ['chocolate', 6, 1, 1.1, 'Double Chocolate', 'I forgot I had already put it in. That is most of baking.'],
  ['blueberry', 8, 1, 1.1, 'Blueberry Burst', 'Do not wear your good shirt.'],
  ['maple', 10, 1, 1.1, 'Maple Morning', 'Tastes like a slow Sunday, or so I am told.'],
  ['mint', 12, 1, 1.1, 'Garden Mint', 'Practically the same as brushing your teeth.'],
  ['liquorice', 14, 1, 1.15, 'Liquorice Twist', 'One customer in ten loves it, and she buys millions.'],
  ['rainbow', 15, 1, 1.2, 'Rainbow Ring', 'From high enough up, they were always this shape.'],
  ['midnight', 16, 1, 1.25, 'Midnight Special', 'Made with the quiet from just before the alarm goes.'],
  ['plain', 18, 1, 2, 'The Perfect Plain', 'Flour, milk, an egg. It took me all this to get back to it.'],

  // From the townsfolk, at levels that bring no new building.
  ['apple', 7, 12, 1.05, 'Neighbour’s Apple', 'They came over the fence. So did the neighbour, with the recipe.'],
  ['coffee', 9, 26, 1.05, 'Night Nurse’s Coffee', 'She says one is plenty. I have been blinking since Monday.'],
  ['pistachio', 11, 41, 1.05, 'Librarian’s Pistachio', 'It was marking page ninety of an atlas. It is due back in May.'],
  ['peach', 12, 52, 1.05, 'Postman’s Peach', 'Meant for number twelve, but they were out.'],
  ['coconut', 13, 64, 1.05, 'Bandleader’s Coconut', 'He only needed the shells, for the horse bit.'],
  ['lavender', 13, 74, 1.05, 'Grandmother’s Lavender', 'Like eating a very kind wardrobe.'],
  ['pumpkin', 14, 84, 1.05, 'Prize Pumpkin', 'It won first place, and the garage it grew through came second.'],
  ['cherry', 14, 92, 1.05, 'Mayor’s Cherry', 'She likes to be on top of things.'],
];

/** A bigger oven lets Fred try a new flavour, which lifts everything. */
export const RECIPES = ROWS.map(([flavour, ovenLevel, townLevel, factor, name, line]): Upgrade => ({
  id: `${flavour}-recipe`,
  name,
  line,
  picture: { kind: 'recipe', flavour },
  effects: [{ kind: 'everything', factor }],
  needs: [ovenLevel, 'oven'],
  townLevel,
  markup: 3,
}));
