import { arrange, type Bar } from '../music';

/** Two bass notes, then two above them. */
const CHORDS = {
  Bb: ['Bb2', 'F2', 'D4', 'F4'],
  Eb: ['Eb3', 'Bb2', 'Eb4', 'G4'],
  F: ['F2', 'C3', 'C4', 'F4'],
  F7: ['C3', 'F2', 'Eb4', 'A4'],
  Gm: ['G2', 'D3', 'D4', 'G4'],
  Cm: ['C3', 'G2', 'Eb4', 'G4'],
  C7: ['C3', 'G2', 'E4', 'Bb4'],
  Dm: ['D3', 'A2', 'D4', 'F4'],
};
type Strain = Bar<keyof typeof CHORDS>[];

/** Only the notes that an alphorn has, with room left for the echo. */
// prettier-ignore
const CALL: Strain = [
  ['Bb', 'F3 - Bb3 -'], ['Bb', 'D4 - - C4'], ['Bb', 'Bb3 - - -'], ['Bb', '.'],
  ['Bb', 'Bb3 - D4 -'], ['Bb', 'F4 - - D4'], ['F', 'C4 - - -'], ['F', '.'],
  ['Gm', 'D4 - F4 -'], ['F', 'C4 - F3 -'], ['Bb', 'Bb3 - - -'], ['Bb', '.'],
];

// prettier-ignore
const YODEL: Strain = [
  ['Bb', 'F4 D5 F4 D5'], ['Bb', 'Bb4 - F5 -'], ['F7', 'Eb5 - C5 -'], ['F7', 'A4 - -'],
  ['F7', 'F4 C5 F4 C5'], ['F7', 'A4 - Eb5 -'], ['Bb', 'D5 - Bb4 -'], ['Bb', 'F4 - -'],
  ['Bb', 'F4 D5 F4 D5'], ['Bb', 'Bb4 - F5 -'], ['Eb', 'G5 - - F5'], ['Cm', 'Eb5 - -'],
  ['Bb', 'D5 F5 Bb4 D5'], ['F7', 'C5 - A4 -'], ['Bb', 'Bb4 - - -'], ['Bb', '.'],
];

/** It climbs a step at a time, and comes down the banister. */
// prettier-ignore
const STAIR: Strain = [
  ['Gm', 'G4 - A4 Bb4'], ['Dm', 'A4 - -'], ['Eb', 'Bb4 - C5 D5'], ['F', 'C5 - -'],
  ['Gm', 'D5 - Eb5 F5'], ['Cm', 'Eb5 - -'], ['C7', 'E5 - F5 G5'], ['F', 'F5 - - -'],
  ['Eb', 'G5 - Eb5 -'], ['Bb', 'F5 - - -'], ['Cm', 'G5 F5 Eb5 D5'], ['F7', 'C5 Bb4 A4 G4'],
  ['Bb', 'F4 - D5 -'], ['F7', 'C5 - - -'], ['Bb', 'Bb4 - - -'], ['Bb', '.'],
];

/** "Snow on the Stair", a slow polka in two-four for alphorn, zither and cowbells. */
export const POLKA = arrange({
  step: 0.44,
  chords: CHORDS,
  players: [
    { voice: 'horn', steps: 1.5, volume: 0.42 },
    { voice: 'horn', steps: 1.5, volume: 0.36 },
    { voice: 'zither', steps: 2, volume: 0.24 },
  ],
  accompaniments: {
    drifting: [[0], [], [2, 3], []],
    stamping: [[0], [2], [1], [3]],
    hushed: [[0], [], [3], []],
  },
  sections: [
    { bars: CALL, accompaniment: 'hushed', lead: 'horn' },
    { bars: YODEL, accompaniment: 'stamping', lead: 'zither' },
    { bars: STAIR, accompaniment: 'hushed', lead: 'bell' },
    { bars: YODEL, accompaniment: 'drifting', lead: 'nobody' },
    { bars: STAIR, accompaniment: 'stamping', lead: 'zither' },
    { bars: CALL, accompaniment: 'drifting', lead: 'bell' },
    { bars: YODEL, accompaniment: 'hushed', lead: 'whistle' },
    { bars: STAIR, accompaniment: 'stamping', lead: 'nobody' },
    { bars: YODEL, accompaniment: 'hushed', lead: 'bell' },
    { bars: STAIR, accompaniment: 'drifting', lead: 'nobody' },
  ],
});
