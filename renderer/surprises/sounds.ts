import { bell, note, puff, run, type Sound } from '../audio/sound';

export const KNOCK: Sound = run(puff, [700, 700], { gap: 0.13, length: 0.05, volume: 0.7 });
export const BOOP: Sound = [note('A4', { glideTo: 'D5', length: 0.12, volume: 0.6 })];
export const SQUEAK: Sound = run(note, ['C6', 'D6'], { gap: 0.1, glideTo: 'A6', length: 0.07, volume: 0.3 });
export const MEOW: Sound = [
  note('F5', { voice: 'reed', glideTo: 'A5', length: 0.12, volume: 0.35 }),
  note('A5', { voice: 'reed', at: 0.1, glideTo: 'D5', length: 0.3, volume: 0.35 }),
];
export const PURR: Sound = run(puff, Array<number>(14).fill(130), { gap: 0.055, length: 0.045, volume: 0.8 });
export const TICK_TOCK: Sound = run(puff, [2400, 1500], { gap: 0.25, length: 0.03, volume: 0.6 });
export const CUCKOO: Sound = run(note, ['C6', 'A5', 'C6', 'A5'], { gap: 0.24, length: 0.2, volume: 0.5 });
export const WHOOF: Sound = [puff(200, { glideTo: 600, length: 0.35, volume: 0.7 })];
export const SNEEZE: Sound = [
  note('F4', { glideTo: 'C5', length: 0.25, volume: 0.4 }),
  puff(4000, { at: 0.3, glideTo: 900, length: 0.25, volume: 0.6 }),
];
export const MUNCH: Sound = run(puff, [1100, 800, 1000], { gap: 0.14, length: 0.07, volume: 0.5 });
export const TWINKLE: Sound = run(bell, ['A6', 'F6', 'C6', 'A5'], { gap: 0.07, volume: 0.3 });
export const WARBLE: Sound = run(note, ['G5', 'A5', 'F5', 'F4', 'C5'], {
  gap: 0.2,
  length: 0.3,
  volume: 0.45,
});
export const DING: Sound = run(bell, ['D6', 'D6'], { gap: 0.12, volume: 0.4 });
export const QUARTET: Sound = [
  ...run(note, ['F3', 'C3', 'F3', 'C3', 'F3'], { gap: 0.36, length: 0.3, voice: 'pluck', volume: 0.6 }),
  ...run(puff, [2400, 1500, 2400, 1500], { at: 0.18, gap: 0.36, length: 0.03, volume: 0.4 }),
  ...run(note, ['A4', 'C5', 'D5', 'C5', 'A4', 'F4', 'G4', 'E4', 'F4'], {
    gap: 0.18,
    length: 0.17,
    voice: 'reed',
    volume: 0.35,
  }),
  bell('F6', { at: 1.44, volume: 0.35 }),
];

const JAR_TUNE = ['F5', 'A5', 'C6', 'D6', 'C6', 'A5', 'Bb5', 'G5', 'E5', 'F5'];

/** Each tap plays the tune's next note. */
export function jarChime(turn: number): Sound {
  return [bell(JAR_TUNE[turn % JAR_TUNE.length] ?? 'F5', { volume: 0.5 })];
}
