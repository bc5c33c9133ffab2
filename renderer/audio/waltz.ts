import { arrange, type Bar } from './music';

/** A bass note, then three notes above it. */
export const CHORDS = {
  F: ['F2', 'A3', 'C4', 'F4'],
  Fmaj7: ['F2', 'A3', 'C4', 'E4'],
  'F/A': ['A2', 'F3', 'C4', 'F4'],
  'F/C': ['C3', 'A3', 'C4', 'F4'],
  Gm7: ['G2', 'Bb3', 'D4', 'F4'],
  G7: ['G2', 'B3', 'D4', 'F4'],
  Am7: ['A2', 'G3', 'C4', 'E4'],
  A7: ['A2', 'G3', 'C#4', 'E4'],
  Bb: ['Bb2', 'F3', 'D4', 'F4'],
  Bbm6: ['Bb2', 'G3', 'Db4', 'F4'],
  C: ['C3', 'G3', 'C4', 'E4'],
  Csus: ['C3', 'G3', 'Bb3', 'F4'],
  C7: ['C3', 'G3', 'Bb3', 'E4'],
  Dm: ['D3', 'A3', 'D4', 'F4'],
};
type Strain = Bar<keyof typeof CHORDS>[];

const LULL: Strain = [
  ['Fmaj7', '.'],
  ['Bb', '. . . . D5 -'],
  ['Fmaj7', 'C5 - - - - -'],
  ['Bb', '.'],
  ['Am7', '. . . . G5 -'],
  ['Dm', 'F5 - - - - -'],
  ['Gm7', '.'],
  ['Csus', '.'],
];

const VERSE: Strain = [
  ['F', 'A4 - C5 - F5 -'],
  ['Am7', 'E5 - - - C5 -'],
  ['Bb', 'D5 - - C5 Bb4 D5'],
  ['F/A', 'C5 - - -'],
  ['Gm7', 'Bb4 - D5 - G5 -'],
  ['Dm', 'F5 - - - D5 -'],
  ['Gm7', 'D5 - - C5 Bb4 A4'],
  ['C', 'G4 - - -'],
  ['F', 'A4 - C5 - F5 -'],
  ['Am7', 'E5 - - - C5 -'],
  ['Bb', 'D5 - F5 - A5 -'],
  ['Bbm6', 'G5 - - - F5 -'],
  ['F/C', 'C5 - - A4 C5 F5'],
  ['Gm7', 'D5 - - - Bb4 -'],
  ['C7', 'A4 - G4 - E4 G4'],
  ['F', 'F4 - - - - -'],
];

const BRIDGE: Strain = [
  ['Dm', '. . A4 D5 E5 F5'],
  ['Am7', 'E5 - - - C5 -'],
  ['Bb', '. . F4 Bb4 C5 D5'],
  ['F', 'C5 - - - A4 -'],
  ['Gm7', 'Bb4 - - A4 Bb4 D5'],
  ['A7', 'C#5 - - - E5 -'],
  ['Dm', 'D5 - - - - -'],
  ['Dm', '.'],
  ['Bb', '. . D5 F5 G5 A5'],
  ['C', 'G5 - - - E5 -'],
  ['Am7', '. . C5 E5 F5 G5'],
  ['Dm', 'F5 - - - D5 -'],
  ['Gm7', 'Bb4 - D5 - F5 -'],
  ['G7', 'D5 - - - B4 -'],
  ['Csus', 'C5 - - - - -'],
  ['C7', '.'],
];

/** "Before the Shop Opens", a slow waltz in F. */
export const WALTZ = arrange({
  // A quaver, at 84 beats a minute.
  step: 60 / 84 / 2,
  chords: CHORDS,
  players: [
    { voice: 'pluck', steps: 6, volume: 0.5 },
    { voice: 'soft', steps: 2.5, volume: 0.2 },
  ],
  accompaniments: {
    still: [[0], [], [1], [], [3], []],
    dancing: [[0], [], [1, 2], [], [2, 3], []],
    rippling: [[0], [1], [2], [3], [2], []],
  },
  // No strain comes back in the same dress, and the tune rests for much of the time, so that it wears slowly.
  sections: [
    { bars: LULL, accompaniment: 'still', lead: 'bell' },
    { bars: VERSE, accompaniment: 'dancing', lead: 'pluck' },
    { bars: BRIDGE, accompaniment: 'still', lead: 'soft' },
    { bars: VERSE, accompaniment: 'rippling', lead: 'bell' },
    { bars: LULL, accompaniment: 'still', lead: 'nobody' },
    { bars: BRIDGE, accompaniment: 'rippling', lead: 'nobody' },
    { bars: VERSE, accompaniment: 'still', lead: 'soft' },
    { bars: BRIDGE, accompaniment: 'dancing', lead: 'bell' },
    { bars: VERSE, accompaniment: 'still', lead: 'nobody' },
  ],
});
