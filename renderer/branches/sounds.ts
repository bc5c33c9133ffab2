import { bell, note, puff, run, type Sound } from '../audio/sound';

/** Shutters going up, a fanfare, and the bell over a new door. */
export const OPENED: Sound = [
  ...run(puff, [500, 620, 760, 920, 1100], { gap: 0.05, length: 0.04, volume: 0.35 }),
  ...run(note, ['G4', 'C5', 'E5', 'G5'], { voice: 'horn', at: 0.35, gap: 0.13, length: 0.24, volume: 0.35 }),
  ...run(bell, ['E6', 'C6', 'E6'], { at: 1, gap: 0.09, volume: 0.3 }),
];

export const RIBBON_WON: Sound = [
  ...run(note, ['C5', 'C5', 'C5'], { voice: 'horn', gap: 0.11, length: 0.1, volume: 0.35 }),
  ...['F4', 'A4', 'F5'].map((pitch) => note(pitch, { voice: 'horn', at: 0.33, length: 0.7, volume: 0.22 })),
  ...run(bell, ['F5', 'A5', 'C6', 'F6'], { at: 0.5, volume: 0.28 }),
];

export const ROSETTE_EARNED: Sound = run(bell, ['A5', 'C6', 'F6'], { gap: 0.1, volume: 0.32 });

export const RUSTLE: Sound = [puff(3000, { glideTo: 1800, length: 0.08, volume: 0.3 })];

export const PINNED: Sound = [
  ...run(puff, [900, 900], { gap: 0.1, length: 0.03, volume: 0.45 }),
  ...run(note, ['F5', 'C6'], { voice: 'pluck', at: 0.2, gap: 0.09, volume: 0.4 }),
];

/** Three steps on tiptoe, and the latch. */
export const DOOR_CLOSES: Sound = [
  ...run(note, ['G4', 'E4', 'C4'], { voice: 'pluck', gap: 0.16, volume: 0.35 }),
  puff(350, { at: 0.55, length: 0.07, volume: 0.4 }),
];
