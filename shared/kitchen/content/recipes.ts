import type { Flavour, Upgrade } from './upgrade';

// prettier-ignore
const ROWS: [flavour: Flavour, ovenLevel: number, factor: number, name: string, line: string][] = [
  ['cinnamon', 2, 1.05, 'Cinnamon Sugar', 'It is tree bark. Somebody was very hungry once, and we all owe them.'],
  ['lemon', 4, 1.05, 'Lemon Drizzle', 'Life kept giving me them.'],
  ['chocolate', 6, 1.1, 'Double Chocolate', 'I forgot I had already put it in. That is most of baking.'],
  ['blueberry', 8, 1.1, 'Blueberry Burst', 'Do not wear your good shirt.'],
  ['maple', 10, 1.1, 'Maple Morning', 'Tastes like a slow Sunday, or so I am told.'],
  ['mint', 12, 1.15, 'Garden Mint', 'Practically the same as brushing your teeth.'],
  ['liquorice', 14, 1.2, 'Liquorice Twist', 'One customer in ten loves it, and she buys millions.'],
  ['rainbow', 15, 1.25, 'Rainbow Ring', 'From high enough up, they were always this shape.'],
  ['midnight', 16, 1.5, 'Midnight Special', 'Made with the quiet from just before the alarm goes.'],
  ['plain', 17, 2, 'The Perfect Plain', 'Flour, milk, an egg. It took me all this to get back to it.'],
];

/** A bigger oven lets Fred try a new flavour, which lifts everything. */
export const RECIPES = ROWS.map(([flavour, ovenLevel, factor, name, line]): Upgrade => ({
  id: `${flavour}-recipe`,
  name,
  line,
  picture: { kind: 'recipe', flavour },
  effects: [{ kind: 'everything', factor }],
  needs: [ovenLevel, 'oven'],
  markup: 3,
}));
