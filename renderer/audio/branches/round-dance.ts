import { arrange, type Bar } from '../music';

/** A drone, then the lute's three strings. */
const CHORDS = {
  Gm: ['G2', 'D3', 'G3', 'Bb3'],
  G: ['G2', 'D3', 'G3', 'B3'],
  F: ['F2', 'C3', 'F3', 'A3'],
  Bb: ['Bb2', 'F3', 'Bb3', 'D4'],
  C: ['C3', 'G3', 'C4', 'E4'],
  Dm: ['D3', 'A3', 'D4', 'F4'],
  D: ['D3', 'A3', 'D4', 'F#4'],
};
type Strain = Bar<keyof typeof CHORDS>[];

const FANFARE: Strain = [
  ['Gm', 'G3 - G3 D4 - - D4 - -'],
  ['F', 'C4 - A3 C4 - - F4 - -'],
  ['Gm', 'D4 - - - - - - - -'],
  ['Gm', '.'],
];

// prettier-ignore
const DANCE: Strain = [
  ['Gm', 'G4 - A4 Bb4 - C5 D5 - -'], ['F', 'C5 - Bb4 A4 - - F4 - -'], ['Gm', 'G4 - A4 Bb4 - C5 D5 - F5'], ['C', 'E5 - - C5 - - - - -'],
  ['Bb', 'D5 - E5 F5 - - D5 - -'], ['F', 'C5 - D5 C5 - - A4 - -'], ['D', 'Bb4 A4 G4 A4 - - F#4 - -'], ['Gm', 'G4 - - - - - - - -'],
];

// prettier-ignore
const COURTESY: Strain = [
  ['Bb', 'F5 - - D5 - - Bb4 - D5'], ['F', 'C5 - - - - - F5 - -'], ['Gm', 'G5 - - F5 - E5 D5 - -'], ['Dm', 'A4 - - - - - - - -'],
  ['Bb', 'Bb4 - - D5 - - F5 - -'], ['C', 'G5 - - E5 - D5 C5 - -'], ['D', 'D5 - - A4 - G4 F#4 - A4'], ['G', 'G4 - - - - - - - -'],
];

/** "The Dragon Takes the Floor", a round dance in nine-eight for recorder and lute over a drone. */
export const ROUND_DANCE = arrange({
  step: 0.32,
  chords: CHORDS,
  players: [
    { voice: 'reed', steps: 9, volume: 0.34 },
    { voice: 'lute', steps: 3, volume: 0.34 },
  ],
  accompaniments: {
    processing: [[0], [], [], [2], [], [], [3], [], []],
    strummed: [[0, 1], [], [], [2, 3], [], [], [2], [], []],
    skipping: [[0], [], [1], [2], [], [3], [2], [], [1]],
  },
  sections: [
    { bars: FANFARE, accompaniment: 'processing', lead: 'horn' },
    { bars: DANCE, accompaniment: 'strummed', lead: 'whistle' },
    { bars: DANCE, accompaniment: 'processing', lead: 'lute' },
    { bars: COURTESY, accompaniment: 'skipping', lead: 'whistle' },
    { bars: DANCE, accompaniment: 'skipping', lead: 'nobody' },
    { bars: COURTESY, accompaniment: 'processing', lead: 'bell' },
    { bars: FANFARE, accompaniment: 'strummed', lead: 'horn' },
    { bars: COURTESY, accompaniment: 'strummed', lead: 'nobody' },
    { bars: DANCE, accompaniment: 'processing', lead: 'clarinet' },
    { bars: COURTESY, accompaniment: 'strummed', lead: 'lute' },
    { bars: DANCE, accompaniment: 'skipping', lead: 'whistle' },
    { bars: COURTESY, accompaniment: 'processing', lead: 'nobody' },
  ],
});
