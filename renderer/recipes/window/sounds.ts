import { bell, note, puff, run, type Sound } from '../../audio/sound';

/** Something soft is set down on china. */
export const PUT_ON: Sound = [
  puff(450, { length: 0.06, volume: 0.5 }),
  bell('A6', { at: 0.02, length: 0.18, volume: 0.2 }),
];
export const TAKEN_OFF: Sound = [note('C5', { glideTo: 'F4', length: 0.12, volume: 0.45 })];
export const STAND_CHOSEN: Sound = [bell('F6', { length: 0.12, volume: 0.18 })];
export const SET_MADE: Sound = run(note, ['F5', 'A5', 'C6'], {
  at: 0.08,
  gap: 0.06,
  voice: 'pluck',
  volume: 0.45,
});
/** Chalk on a slate. */
export const SAVED: Sound = run(puff, [3600, 4400, 3200], { gap: 0.07, length: 0.05, volume: 0.3 });

/** The blind goes up, and the bell over the door rings. */
export const ARRANGED: Sound = [
  puff(900, { glideTo: 3200, length: 0.22, volume: 0.3 }),
  ...run(bell, ['C6', 'F6', 'C6', 'F6'], { at: 0.22, gap: 0.09, volume: 0.35 }),
];
