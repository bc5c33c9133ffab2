import { bell, note, puff, run, type Sound } from '../../../audio/sound';

const reeds = (pitches: string[], options: Parameters<typeof note>[1]) =>
  pitches.map((pitch) => note(pitch, { voice: 'reed', ...options }));

/** The sounds of twists, events and tiers. Those that come with every customer are the quietest. */
export const CUES = {
  horn: reeds(['F3', 'A3'], { length: 0.16, volume: 0.18 }),
  wheels: [puff(500, { glideTo: 1400, length: 0.18, volume: 0.25 })],
  pencil: run(puff, [4200, 3400, 4600], { gap: 0.05, length: 0.04, volume: 0.15 }),
  rustle: run(puff, [2600, 3600], { at: 0.1, gap: 0.07, length: 0.06, volume: 0.25 }),
  stamp: [puff(260, { at: 0.2, length: 0.06, volume: 0.5 })],
  accordion: [
    ...reeds(['C4', 'E4'], { length: 0.14, volume: 0.14 }),
    ...reeds(['F4', 'A4'], { at: 0.16, volume: 0.14 }),
  ],
  downpour: [puff(3800, { length: 0.9, volume: 0.14 })],
  trainWhistle: reeds(['D5', 'F5'], { at: 0.55, length: 0.4, volume: 0.14 }),
  fanfare: run(note, ['C5', 'F5', 'A5', 'C6'], { voice: 'reed', gap: 0.11, length: 0.16, volume: 0.35 }),
  sigh: [note('C5', { glideTo: 'F4', length: 0.7, volume: 0.45 })],
  gong: run(bell, ['F3', 'F3'], { gap: 0.4, length: 1.1, volume: 0.55 }),
  powerDown: [note('A3', { voice: 'reed', glideTo: 'A2', length: 0.7, volume: 0.4 })],
} satisfies Record<string, Sound>;
