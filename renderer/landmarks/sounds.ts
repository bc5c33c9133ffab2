import { bell, note, puff, run, type Sound } from '../audio/sound';

const MALLETS: Sound = [0, 0.14, 0.28].map((at) => puff(700 + at * 1200, { at, length: 0.05, volume: 0.5 }));

/** Three blows of a mallet, and a trumpet. */
export const RAISED: Sound = [
  ...MALLETS,
  ...run(note, ['G3', 'C4', 'E4', 'G4'], { voice: 'reed', at: 0.45, gap: 0.11, length: 0.2, volume: 0.4 }),
  bell('C5', { at: 0.9, volume: 0.55 }),
];

/** The same, and every bell in the town. */
export const FINISHED: Sound = [
  ...RAISED,
  ...run(bell, ['C6', 'B5', 'A5', 'G5', 'F5', 'E5', 'D5', 'C5'], { at: 1.15, gap: 0.13, volume: 0.35 }),
];

export const SWITCHED: Sound = [puff(2400, { length: 0.03, volume: 0.4 })];

/** A big switch, and the lamps coming on down the street. */
export const LIGHTS_ON: Sound = [
  puff(400, { length: 0.08, volume: 0.55 }),
  ...run(bell, ['E5', 'G5', 'C6'], { at: 0.12, gap: 0.12, volume: 0.4 }),
];

export const COMET: Sound = run(bell, ['E6', 'C6', 'A5', 'G5', 'E5', 'D5'], {
  at: 0.3,
  gap: 0.06,
  volume: 0.3,
});

/** A high note, and applause. */
export const ENCORE: Sound = [
  note('A5', { voice: 'reed', at: 1, length: 0.5, volume: 0.3 }),
  ...[0, 0.07, 0.16, 0.21, 0.32, 0.38, 0.5, 0.63].map((after) =>
    puff(1800 + after * 900, { at: 1.5 + after, length: 0.04, volume: 0.3 }),
  ),
];
