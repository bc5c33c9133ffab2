import { msg, type Phrase } from '../../text/phrase';
import type { Flavour, Upgrade } from './upgrade';

// prettier-ignore
const ROWS: [flavour: Flavour, ovenLevel: number, townLevel: number, factor: number, name: Phrase, line: Phrase, wagersWon?: number][] = [
  ['cinnamon', 2, 1, 1.05, msg('Cinnamon Sugar'), msg('It is tree bark. Somebody was very hungry once, and we all owe them.')],
  ['lemon', 4, 1, 1.05, msg('Lemon Drizzle'), msg('Life kept giving me them.')],
  ['chocolate', 6, 1, 1.1, msg('Double Chocolate'), msg('I forgot I had already put it in. That is most of baking.')],
  ['blueberry', 8, 1, 1.1, msg('Blueberry Burst'), msg('Do not wear your good shirt.')],
  ['maple', 10, 1, 1.1, msg('Maple Morning'), msg('Tastes like a slow Sunday, or so I am told.')],
  ['mint', 12, 1, 1.1, msg('Garden Mint'), msg('Practically the same as brushing your teeth.')],
  ['liquorice', 14, 1, 1.15, msg('Liquorice Twist'), msg('One customer in ten loves it, and she buys millions.')],
  ['rainbow', 15, 1, 1.2, msg('Rainbow Ring'), msg('From high enough up, they were always this shape.')],
  ['midnight', 16, 1, 1.25, msg('Midnight Special'), msg('Made with the quiet from just before the alarm goes.')],
  ['plain', 18, 1, 2, msg('The Perfect Plain'), msg('Flour, milk, an egg. It took me all this to get back to it.')],

  // From the townsfolk, at levels that bring no new building.
  ['apple', 7, 12, 1.05, msg('Neighbour’s Apple'), msg('They came over the fence. So did the neighbour, with the recipe.')],
  ['coffee', 9, 26, 1.05, msg('Night Nurse’s Coffee'), msg('She says one is plenty. I have been blinking since Monday.')],
  ['pistachio', 11, 41, 1.05, msg('Librarian’s Pistachio'), msg('It was marking page ninety of an atlas. It is due back in May.')],
  ['peach', 11, 52, 1.05, msg('Postman’s Peach'), msg('Meant for number twelve, but they were out.')],
  ['coconut', 11, 64, 1.05, msg('Bandleader’s Coconut'), msg('He only needed the shells, for the horse bit.')],
  ['lavender', 11, 74, 1.05, msg('Grandmother’s Lavender'), msg('Like eating a very kind wardrobe.')],
  ['pumpkin', 11, 84, 1.05, msg('Prize Pumpkin'), msg('It won first place, and the garage it grew through came second.')],
  ['rhubarb', 11, 88, 1.05, msg('Signalman’s Rhubarb'), msg('It grows in the dark, making small creaking noises. So do I.')],
  ['cherry', 11, 92, 1.05, msg('Mayor’s Cherry'), msg('She likes to be on top of things.')],
  ['blackberry', 11, 96, 1.05, msg('Headmistress’s Blackberry'), msg('Confiscated, every one. She says the children may have the thorns back.')],

  // From Fred, as the Town runs out of levels.
  ['humble-pie', 11, 1, 1.05, msg('Humble Pie'), msg('Six bets lost. I have eaten so much of it that I worked out the recipe.'), 6],
];

/** A bigger oven lets Fred try a new flavour, which lifts everything. */
export const FLAVOUR_UPGRADES = ROWS.map(
  ([flavour, ovenLevel, townLevel, factor, name, line, wagersWon = 0]): Upgrade => ({
    // Saves know them by this ending.
    id: `${flavour}-recipe`,
    name,
    line,
    picture: { kind: 'flavour', flavour },
    effects: [{ kind: 'everything', factor }],
    needs: [ovenLevel, 'oven'],
    townLevel,
    wagersWon,
    markup: 3,
  }),
);
