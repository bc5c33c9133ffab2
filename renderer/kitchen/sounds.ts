import type { ItemId } from '../../shared/kitchen/content/items';
import { bell, note, puff, run, type Sound } from '../audio/sound';

/** Soft pops of dough, on notes that sit well with the music, so that fast clicking plays a tune. */
export const CLICKS: Sound[] = [
  ['C4', 'F4'],
  ['D4', 'G4'],
  ['F4', 'A4'],
  ['G4', 'C5'],
  ['A4', 'D5'],
  ['C5', 'F5'],
].map(([from = 'C4', glideTo = from]) => [
  note(from, { glideTo, length: 0.09, volume: 0.7 }),
  puff(900, { glideTo: 400, length: 0.05, volume: 0.4 }),
]);

const TILL = run(bell, ['A5', 'D6'], { gap: 0.06, length: 0.35, volume: 0.5 });

/** The till, and then the thing itself. */
export const BOUGHT: Record<ItemId, Sound> = {
  multiplier: run(note, ['F5', 'A5', 'C6'], { gap: 0.045, length: 0.12, voice: 'pluck', volume: 0.7 }),
  autoClicker: [...TILL, note('C4', { glideTo: 'C5', length: 0.18, voice: 'pluck' })],
  oven: [...TILL, puff(180, { glideTo: 700, length: 0.5 }), bell('F6', { at: 0.35, volume: 0.6 })],
  fryer: [...TILL, puff(5000, { length: 0.45, volume: 0.5 })],
  glazer: [
    ...TILL,
    ...run(note, ['D5', 'A4', 'F4'], { gap: 0.07, glideTo: 'F5', length: 0.08, volume: 0.6 }),
  ],
  conveyor: [...TILL, ...run(puff, [500, 700, 500, 700], { gap: 0.07, length: 0.04 })],
  robot: [...TILL, ...run(note, ['G4', 'D5', 'A4'], { gap: 0.09, length: 0.07, voice: 'reed', volume: 0.6 })],
  orchard: [
    ...TILL,
    ...run(note, ['C6', 'C6'], { at: 0.12, gap: 0.12, glideTo: 'G6', length: 0.08, volume: 0.4 }),
  ],
  volcano: [...TILL, puff(140, { length: 0.5 }), note('F3', { glideTo: 'F2', length: 0.4, volume: 0.7 })],
  portal: [...TILL, note('F3', { glideTo: 'F5', length: 0.45, volume: 0.6 })],
  planet: [...TILL, ...run(note, ['F3', 'C4', 'G4'], { gap: 0.05, length: 0.9, volume: 0.45 })],
  trawler: [
    ...TILL,
    ...run(note, ['F3', 'F3'], { gap: 0.3, length: 0.24, voice: 'reed', volume: 0.8 }),
    puff(900, { at: 0.5, glideTo: 2600, length: 0.3, volume: 0.4 }),
  ],
  glacier: [
    ...TILL,
    puff(2600, { glideTo: 220, length: 0.4, volume: 0.6 }),
    ...run(bell, ['A6', 'G6', 'D6', 'C6'], { at: 0.25, gap: 0.07, volume: 0.25 }),
  ],
  sleeper: [
    ...TILL,
    ...run(puff, [420, 320], { gap: 0.1, length: 0.05 }),
    ...run(note, ['D5', 'F5'], { at: 0.22, gap: 0, length: 0.45, volume: 0.4 }),
  ],
  dragon: [
    ...TILL,
    note('C3', { glideTo: 'G3', length: 0.3, voice: 'reed' }),
    puff(400, { at: 0.25, glideTo: 1800, length: 0.45, volume: 0.7 }),
  ],
  bouncer: [
    ...TILL,
    ...[0, 0.26, 0.44].map((at, bounce) =>
      note('F3', { at, glideTo: 'C5', length: 0.16, volume: 0.7 - bounce * 0.2 }),
    ),
  ],
};

export const UPGRADED: Sound = run(bell, ['F5', 'A5', 'C6', 'F6'], { gap: 0.06, volume: 0.55 });
export const GOLDEN_APPEARS: Sound = run(bell, ['C6', 'G6', 'D6', 'A6'], { gap: 0.11, volume: 0.35 });
export const GOLDEN_CAUGHT: Sound = [
  puff(3000, { glideTo: 7000, length: 0.3, volume: 0.3 }),
  ...run(bell, ['F5', 'G5', 'A5', 'C6', 'D6', 'F6'], { gap: 0.045, volume: 0.45 }),
];
export const RETIRED: Sound = [
  ...run(note, ['C5', 'A4', 'G4', 'F4'], { gap: 0.2, length: 0.45, voice: 'pluck' }),
  ...run(bell, ['F5', 'A5', 'C6'], { at: 0.85, gap: 0.03, length: 1.4, volume: 0.45 }),
];
