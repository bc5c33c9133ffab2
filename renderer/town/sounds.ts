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
/** Down comes the old, and up goes the new. */
export const REPLACED: Sound = [
  puff(1200, { glideTo: 300, length: 0.18, volume: 0.5 }),
  note('F3', { at: 0.18, glideTo: 'C3', length: 0.1 }),
  note('A3', { at: 0.3, glideTo: 'F3', length: 0.1 }),
  bell('D6', { at: 0.43, volume: 0.6 }),
];
/** A tape wound back. */
export const UNDONE: Sound = [
  puff(1800, { glideTo: 500, length: 0.16, volume: 0.35 }),
  ...run(note, ['C5', 'A4', 'F4'], { voice: 'pluck', gap: 0.05, length: 0.08, volume: 0.55 }),
];
/** The welcome, the other way round. */
export const DISMISSED: Sound = run(note, ['D5', 'A4', 'F4'], {
  voice: 'reed',
  gap: 0.13,
  length: 0.16,
  volume: 0.4,
});
export const NEWS: Sound = run(bell, ['F5', 'C6'], { gap: 0.1, volume: 0.4 });
