import { bell, note, puff, run, type Sound } from '../audio/sound';

export const BUTTON: Sound = [
  note('C5', { voice: 'pluck', length: 0.07, volume: 0.5 }),
  puff(2200, { length: 0.03, volume: 0.3 }),
];
export const ACHIEVEMENT: Sound = run(bell, ['F5', 'A5', 'C6'], { gap: 0.09, volume: 0.7 });
export const LEVEL_UP: Sound = run(bell, ['C5', 'F5', 'A5', 'C6', 'F6'], { gap: 0.11, volume: 0.7 });
export const INTRODUCTION: Sound = run(bell, ['A4', 'C5', 'F5', 'E5', 'A5'], { gap: 0.16, volume: 0.6 });
