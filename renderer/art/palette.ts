/** The art's colours, each as [light, base, shade]. Light falls from the top left. */
export const PAINT = {
  cream: ['#fffdf7', '#fff6e5', '#f3dfc0'],
  dough: ['#fbe0b0', '#f2c283', '#dc9f58'],
  wood: ['#dba873', '#c0834f', '#9c633a'],
  chocolate: ['#96603f', '#74442c', '#5a3322'],
  strawberry: ['#ffc2d5', '#ff8fb1', '#e8658f'],
  cherry: ['#f5806f', '#e2544a', '#b93b3b'],
  apricot: ['#ffc58f', '#ffa25e', '#e07f3c'],
  butter: ['#ffeda8', '#ffd966', '#edb63c'],
  leaf: ['#bfe08f', '#94c76c', '#6ba455'],
  mint: ['#cdf2df', '#9adfc0', '#63bd9b'],
  sky: ['#e0f3fb', '#b3def2', '#83bfe0'],
  blueberry: ['#b9c3f7', '#8794e3', '#626cc0'],
  plum: ['#d9b8ea', '#b58ad1', '#8d62ad'],
  steel: ['#eef0f2', '#c9ced6', '#9aa2b1'],
  slate: ['#8b8698', '#6b657a', '#504a5e'],
} as const;
export type Paint = readonly [light: string, base: string, shade: string];

/** Every outline in the game's world. */
export const INK = '#4a2c20';
export const SHADOW = '#4a2c202e';
