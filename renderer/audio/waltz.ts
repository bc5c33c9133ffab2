/** "Before the Shop Opens", a slow waltz in F. */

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
} as const;

/** A chord, and up to six quavers of melody: a note, `-` to hold it, or `.` to rest. */
export type Bar = [chord: keyof typeof CHORDS, melody: string];

const LULL: Bar[] = [
  ['Fmaj7', '.'],
  ['Bb', '. . . . D5 -'],
  ['Fmaj7', 'C5 - - - - -'],
  ['Bb', '.'],
  ['Am7', '. . . . G5 -'],
  ['Dm', 'F5 - - - - -'],
  ['Gm7', '.'],
  ['Csus', '.'],
];

const VERSE: Bar[] = [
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

const BRIDGE: Bar[] = [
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

/** For each quaver of a bar, which of the chord's notes are struck. */
export const ACCOMPANIMENTS = {
  still: [[0], [], [1], [], [3], []],
  dancing: [[0], [], [1, 2], [], [2, 3], []],
  rippling: [[0], [1], [2], [3], [2], []],
};

export interface Section {
  bars: Bar[];
  accompaniment: keyof typeof ACCOMPANIMENTS;
  lead: 'pluck' | 'soft' | 'bell' | 'nobody';
}

/** No strain comes back in the same dress, and the tune rests for much of the time, so that it wears slowly. */
export const SECTIONS: Section[] = [
  { bars: LULL, accompaniment: 'still', lead: 'bell' },
  { bars: VERSE, accompaniment: 'dancing', lead: 'pluck' },
  { bars: BRIDGE, accompaniment: 'still', lead: 'soft' },
  { bars: VERSE, accompaniment: 'rippling', lead: 'bell' },
  { bars: LULL, accompaniment: 'still', lead: 'nobody' },
  { bars: BRIDGE, accompaniment: 'rippling', lead: 'nobody' },
  { bars: VERSE, accompaniment: 'still', lead: 'soft' },
  { bars: BRIDGE, accompaniment: 'dancing', lead: 'bell' },
  { bars: VERSE, accompaniment: 'still', lead: 'nobody' },
];
