import type { WeeksEvent } from '../../shared/weeks/events';
import { bell, note, puff, run, type Sound } from '../audio/sound';

/** Cards dealt onto a table. */
const DEAL = run(puff, [2400, 2700, 3000], { gap: 0.07, length: 0.05, volume: 0.35 });

export const SOUNDS: Record<WeeksEvent['type'], Sound> = {
  weekBegun: [
    ...DEAL,
    ...run(note, ['F4', 'A4', 'C5'], { at: 0.2, voice: 'pluck', length: 0.35, volume: 0.5 }),
  ],
  /** A drawing pin going into cork. */
  twistTaken: [
    puff(700, { length: 0.06, volume: 0.6 }),
    ...run(bell, ['C6', 'F6'], { at: 0.06, volume: 0.35 }),
  ],
  /** A pencil in a diary. */
  managerBooked: [
    ...run(puff, [4200, 3400, 4600], { gap: 0.06, length: 0.05, volume: 0.2 }),
    note('C5', { at: 0.2, voice: 'pluck', volume: 0.5 }),
  ],
  dayWorked: run(bell, ['A5', 'C6'], { gap: 0.12, volume: 0.3 }),
  /** The paper on the mat, and the paper boy's bell. */
  reviewed: [
    puff(500, { glideTo: 180, length: 0.18, volume: 0.7 }),
    ...run(bell, ['F6', 'F6'], { at: 0.25, gap: 0.12, volume: 0.3 }),
  ],
  improvementUsed: DEAL,
  bought: [puff(3000, { volume: 0.4 }), ...run(bell, ['A5', 'D6'], { at: 0.04, volume: 0.6 })],
};

export const TIER_OPENED: Sound = run(note, ['F4', 'A4', 'C5', 'F5', 'C5', 'F5'], {
  at: 0.6,
  voice: 'reed',
  gap: 0.13,
  length: 0.3,
  volume: 0.35,
});
