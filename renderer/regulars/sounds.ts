import type { Line } from '../../shared/regulars/content/story';
import { bell, note, puff, run, type Sound } from '../audio/sound';

const murmur = (voice: 'reed' | 'pluck', gap: number, ...pitches: string[]) =>
  run(note, pitches, { voice, gap, length: gap * 1.3, volume: 0.3 });

/** A few notes as each line begins, at the speaker's own pitch and pace. The narrator turns a page. */
export const VOICES: Record<Line[0], Sound> = {
  narrator: [puff(2600, { glideTo: 1300, length: 0.12, volume: 0.18 })],
  fred: murmur('reed', 0.13, 'A3', 'F3'),
  constable: murmur('reed', 0.08, 'C4', 'C4', 'C4'),
  granny: murmur('pluck', 0.11, 'A4', 'C5', 'G4'),
  child: murmur('pluck', 0.05, 'C5', 'F5', 'D5', 'A5'),
  captain: murmur('reed', 0.11, 'F3', 'C4', 'A3'),
  painter: murmur('reed', 0.09, 'D5', 'A4', 'F4'),
  banker: murmur('pluck', 0.06, 'G4', 'G4'),
  gardener: murmur('pluck', 0.09, 'F4', 'A4', 'D4'),
  bear: murmur('reed', 0.16, 'C3', 'D3'),
};

/** A spoon on a teacup. */
export const REQUEST_MET: Sound = run(bell, ['A5', 'F6'], { at: 0.3, gap: 0.1, length: 0.5, volume: 0.35 });
export const CHAPTER_READ: Sound = run(note, ['F4', 'A4', 'C5', 'F5'], {
  voice: 'pluck',
  gap: 0.12,
  length: 0.8,
  volume: 0.45,
});
