import { arrange, type Bar } from '../music';

/** A bass note, then three notes above it. */
const CHORDS = {
  Dm: ['D3', 'A3', 'D4', 'F4'],
  C: ['C3', 'G3', 'C4', 'E4'],
  F: ['F2', 'A3', 'C4', 'F4'],
  G: ['G2', 'B3', 'D4', 'G4'],
  Gm: ['G2', 'Bb3', 'D4', 'G4'],
  Am: ['A2', 'A3', 'C4', 'E4'],
  Bb: ['Bb2', 'Bb3', 'D4', 'F4'],
};
type Strain = Bar<keyof typeof CHORDS>[];

// prettier-ignore
const SLACK_WATER: Strain = [
  ['Dm', '.'], ['C', '. . . G5 - -'], ['Dm', 'A5 - - - - -'], ['G', '.'],
  ['Bb', '. . . F5 - -'], ['F', 'C5 - - - - -'], ['C', '.'], ['Am', '. . . . . A4'],
];

// prettier-ignore
const VERSE: Strain = [
  ['Dm', 'D5 - D5 D5 - A4'], ['Dm', 'F4 - G4 A4 - -'], ['C', 'G4 - G4 C5 - G4'], ['C', 'E4 - F4 G4 - A4'],
  ['Dm', 'D5 - D5 F5 - D5'], ['G', 'B4 - C5 D5 - -'], ['Am', 'C5 - A4 G4 - E4'], ['Am', 'A4 - - - - A4'],
  ['Dm', 'D5 - D5 D5 - A4'], ['Dm', 'F4 - G4 A4 - -'], ['F', 'C5 - C5 F5 - E5'], ['C', 'E5 - D5 C5 - -'],
  ['Bb', 'D5 - - Bb4 - D5'], ['F', 'C5 - - A4 - F4'], ['C', 'G4 - F4 E4 - C4'], ['Dm', 'D4 - - - - -'],
];

// prettier-ignore
const CHORUS: Strain = [
  ['F', 'F5 - - C5 - -'], ['F', 'A4 - Bb4 C5 - -'], ['Bb', 'D5 - - F5 - D5'], ['F', 'C5 - - - - -'],
  ['Gm', 'Bb4 - - D5 - Bb4'], ['Dm', 'A4 - - F4 - A4'], ['C', 'G4 - - - - -'], ['C', '. . . . . C5'],
  ['F', 'F5 - - C5 - -'], ['F', 'A4 - Bb4 C5 - -'], ['Bb', 'D5 - E5 F5 - G5'], ['Dm', 'A5 - - - - -'],
  ['Gm', 'G5 - F5 D5 - -'], ['Am', 'E5 - C5 A4 - C5'], ['Dm', 'D5 - - - - -'], ['Dm', '.'],
];

/** "The Boats Come In", a shanty in six-eight for squeezebox, tin whistle and a plucked bass. */
export const SHANTY = arrange({
  step: 0.34,
  chords: CHORDS,
  players: [
    { voice: 'pluck', steps: 5, volume: 0.5 },
    { voice: 'squeezebox', steps: 1.7, volume: 0.22 },
  ],
  accompaniments: {
    moored: [[0], [], [], [2], [], []],
    hauling: [[0], [], [], [1, 3], [], []],
    rolling: [[0], [], [1], [3], [], [2]],
  },
  sections: [
    { bars: SLACK_WATER, accompaniment: 'moored', lead: 'bell' },
    { bars: VERSE, accompaniment: 'moored', lead: 'squeezebox' },
    { bars: CHORUS, accompaniment: 'hauling', lead: 'whistle' },
    { bars: VERSE, accompaniment: 'rolling', lead: 'nobody' },
    { bars: VERSE, accompaniment: 'hauling', lead: 'whistle' },
    { bars: SLACK_WATER, accompaniment: 'hauling', lead: 'nobody' },
    { bars: CHORUS, accompaniment: 'moored', lead: 'squeezebox' },
    { bars: VERSE, accompaniment: 'hauling', lead: 'pluck' },
    { bars: CHORUS, accompaniment: 'rolling', lead: 'nobody' },
  ],
});
