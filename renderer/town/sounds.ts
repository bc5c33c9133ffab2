import { bell, note, puff, run, type Sound } from '../audio/sound';

/** Two knocks of a hammer, then a chime. */
export const BUILT: Sound = [
  note('F3', { glideTo: 'C3', length: 0.1 }),
  puff(700, { length: 0.06, volume: 0.6 }),
  note('A3', { at: 0.13, glideTo: 'F3', length: 0.1 }),
  bell('C6', { at: 0.27, volume: 0.6 }),
];
export const MOVED: Sound = [
  puff(500, { glideTo: 1400, length: 0.14, volume: 0.5 }),
  note('C4', { at: 0.12, glideTo: 'F3', length: 0.1 }),
];
export const SOLD: Sound = [
  puff(1200, { glideTo: 300, length: 0.25, volume: 0.6 }),
  ...run(bell, ['D6', 'A5'], { at: 0.15, gap: 0.08, volume: 0.5 }),
];
export const PINNED: Sound = [note('G4', { voice: 'pluck', length: 0.09, volume: 0.6 })];
export const WELCOMED: Sound = run(note, ['F4', 'A4', 'D5'], {
  voice: 'reed',
  gap: 0.09,
  length: 0.12,
  volume: 0.5,
});
export const ASSIGNED: Sound = [note('C5', { glideTo: 'F5', length: 0.12, volume: 0.6 })];
export const PRESTIGE: Sound = run(bell, ['A5', 'C6', 'D6'], { gap: 0.06, volume: 0.35 });
