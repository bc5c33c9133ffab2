import type { Medal } from '../../shared/commissions/content/rewards';
import { bell, note, puff, run, type Sound } from '../audio/sound';

const band = (...pitches: string[]) =>
  run(note, pitches, { voice: 'reed', at: 0.25, gap: 0.11, length: 0.16, volume: 0.42 });

/** The village band knows more of the tune for a better medal. */
export const FANFARES: Record<Medal, Sound> = {
  bronze: band('F4', 'A4'),
  silver: [...band('F4', 'A4', 'C5'), bell('F5', { at: 0.58, volume: 0.45 })],
  gold: [
    ...band('F4', 'A4', 'C5', 'A4', 'C5'),
    ...run(bell, ['F5', 'A5', 'F6'], { at: 0.8, gap: 0.09, volume: 0.45 }),
  ],
};
export const PLANS_UNROLLED: Sound = [
  puff(1800, { at: 1.2, glideTo: 3600, length: 0.3, volume: 0.3 }),
  bell('C6', { at: 1.5, volume: 0.4 }),
];
export const TAKEN_BACK: Sound = [puff(1300, { glideTo: 500, length: 0.14, volume: 0.45 })];
