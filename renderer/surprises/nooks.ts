import { msg, type Phrase } from '../../shared/text/phrase';

/** A part of the page where surprises happen, marked `data-nook`, and the units that its picture is drawn in. */
export const NOOKS = {
  kitchen: { width: 600, height: 600 },
  cafe: { width: 1280, height: 680 },
  balloon: { width: 80, height: 84 },
  boat: { width: 80, height: 84 },
  coin: { width: 1, height: 1 },
  level: { width: 1, height: 1 },
};
export type NookId = keyof typeof NOOKS;

type Area = [left: number, top: number, width: number, height: number];

/** What can be poked, in the order that the arrow keys visit it. */
export const SPOTS = {
  cat: ['kitchen', [260, 506, 84, 46], msg('Poke the cat')],
  fred: ['kitchen', [266, 356, 68, 90], msg('Poke Fred')],
  hat: ['kitchen', [266, 314, 68, 42], msg('Poke Fred’s hat')],
  window: ['kitchen', [160, 66, 280, 194], msg('Knock on the glass')],
  clock: ['kitchen', [370, 306, 60, 60], msg('Poke the clock')],
  stack: ['kitchen', [336, 440, 46, 46], msg('Poke the donuts on the table')],
  bowl: ['kitchen', [220, 440, 46, 46], msg('Poke the dough')],
  oven: ['kitchen', [40, 320, 128, 130], msg('Poke the oven')],
  bell: ['cafe', [166, 70, 50, 50], msg('Ring the doorbell')],
  lamp: ['cafe', [554, 36, 54, 50], msg('Poke the lamp')],
  jars: ['cafe', [868, 58, 88, 50], msg('Tap the jars')],
  bin: ['cafe', [1120, 194, 60, 76], msg('Poke the bin')],
  balloon: ['balloon', [12, 4, 56, 70], msg('Wave to the balloon')],
  boat: ['boat', [12, 14, 56, 62], msg('Wave to the boat')],
  coin: ['coin', [0, 0, 1, 1], msg('Toss a coin')],
  level: ['level', [0, 0, 1, 1], msg('Read a by-law')],
} satisfies Record<string, [NookId, Area, Phrase]>;
export type SpotId = keyof typeof SPOTS;

/** Who can speak, and the point that their bubble's tail touches. */
export const VOICES = {
  fred: [300, 308],
  cat: [282, 490],
  oven: [104, 338],
  outside: [300, 132],
  cafeFred: [678, 150],
  snail: [186, 250],
} satisfies Record<string, [x: number, y: number]>;
export type Voice = keyof typeof VOICES;
