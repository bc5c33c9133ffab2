import { bell, note, puff, run, type Sound } from '../audio/sound';

/** A tray slides in, and the door shuts on it. */
export const BATCH_STARTED: Sound = [
  puff(2400, { glideTo: 900, length: 0.25, volume: 0.35 }),
  note('F3', { at: 0.24, glideTo: 'C3', length: 0.14, volume: 0.7 }),
];
/** A kitchen timer. */
export const BATCH_READY: Sound = run(bell, ['C6', 'C6', 'C6'], { gap: 0.13, length: 0.4, volume: 0.35 });

const CHEWING = run(puff, [700, 520, 640], { gap: 0.16, length: 0.08, volume: 0.6 });
const hum = (...pitches: string[]) => run(note, pitches, { at: 0.6, gap: 0.2, voice: 'reed', volume: 0.5 });

/** Fred chews, and then makes up his mind. By the most parts that were right for any riddle. */
export const TASTED: Sound[] = [
  [...CHEWING, ...hum('A3', 'F3')],
  [...CHEWING, ...hum('A3', 'A3')],
  [...CHEWING, ...hum('A3', 'D4')],
  [
    ...CHEWING,
    ...run(bell, ['F5', 'A5', 'C6', 'D6'], { at: 0.6, gap: 0.1, volume: 0.45 }),
    ...run(bell, ['A5', 'C6', 'F6'], { at: 1.1, gap: 0.03, length: 1.3, volume: 0.35 }),
  ],
];

/** A jar is put on the shelf. */
export const INGREDIENT_GAINED: Sound = [
  puff(500, { length: 0.06, volume: 0.6 }),
  ...run(bell, ['G5', 'D6'], { at: 0.06, gap: 0.12, volume: 0.45 }),
];

export const PART_CHOSEN = {
  dough: [note('F4', { glideTo: 'C4', length: 0.1, volume: 0.6 }), puff(400, { length: 0.07, volume: 0.4 })],
  glaze: [note('C5', { glideTo: 'G4', length: 0.18, volume: 0.5 })],
  topping: run(puff, [5200, 6400, 4800, 7000], { gap: 0.035, length: 0.025, volume: 0.35 }),
} satisfies Record<string, Sound>;

/** Three strokes of chalk, and the glass goes down on the stand. */
export const SPECIAL_CHOSEN: Sound = [
  ...run(puff, [4200, 3400, 4800], { gap: 0.07, length: 0.05, volume: 0.3 }),
  bell('A6', { at: 0.24, length: 0.5, volume: 0.3 }),
];
