import type { ShotId } from '../../shared/ending/content/passage';
import { playInterlude, playSound } from '../audio/audio';
import { note, puff, run, type Sound } from '../audio/sound';
import { ENDING_MUSIC } from './music';
import type { Moment } from './tableau';

/** Much softer than you expected. She must have practised. */
export const WHISTLE: Sound = [0.9, 2].flatMap((at) =>
  ['A4', 'C5', 'F5'].map((pitch) => note(pitch, { voice: 'reed', at, length: 0.7, volume: 0.14 })),
);
export const POPPERS: Sound = [
  ...run(puff, [1400, 2100, 1700], { gap: 0.11, length: 0.07, volume: 0.7 }),
  note('C5', { voice: 'reed', at: 0.35, length: 0.4, glideTo: 'F5', volume: 0.35 }),
];
export const STAIRS: Sound = run(note, ['C3', 'D3', 'E3', 'F3', 'G3', 'A3', 'Bb3', 'C4'], {
  voice: 'pluck',
  at: 0.4,
  gap: 0.42,
  length: 0.16,
  volume: 0.3,
});
export const WARDROBE: Sound = [0.5, 2.6].flatMap((at) => [
  note('F2', { voice: 'reed', at, length: 0.9, glideTo: 'A2', volume: 0.4 }),
  puff(900, { at: at + 1.05, length: 0.7, glideTo: 500, volume: 0.2 }),
]);

/** Heard as a passage begins, by its shot and cue. */
const EFFECTS: Record<string, Sound> = {
  'party all': POPPERS,
  'kitchen empty': STAIRS,
  'window train': WHISTLE,
  'night snoring': WARDROBE,
};

const TUNES: Record<ShotId, keyof typeof ENDING_MUSIC> = {
  moon: 'homeward',
  shops: 'homeward',
  town: 'homeward',
  party: 'party',
  cake: 'party',
  accounts: 'party',
  kitchen: 'night',
  window: 'night',
  night: 'night',
  street: 'night',
  morning: 'night',
};

/** Plays what goes with a line. With none, the credits are rolling. */
export function accompany(moment: Moment | undefined): void {
  playInterlude(ENDING_MUSIC[moment ? TUNES[moment.shot] : 'credits']);
  const effect = moment?.at === 0 && EFFECTS[`${moment.shot} ${moment.cue}`];
  if (effect) playSound(effect);
}
