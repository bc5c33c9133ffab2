import { arrange, type Bar } from '../music';

/** A bass note, then three far above it. Few have their own root up there, so that they float. */
const CHORDS = {
  Bbmaj7: ['Bb2', 'F4', 'A4', 'D5'],
  'C/Bb': ['Bb2', 'E4', 'G4', 'C5'],
  Am7: ['A2', 'E4', 'G4', 'C5'],
  Dm9: ['D3', 'F4', 'A4', 'E5'],
  Gm9: ['G2', 'F4', 'A4', 'D5'],
  Ebmaj7: ['Eb3', 'G4', 'Bb4', 'D5'],
  F: ['F2', 'F4', 'A4', 'C5'],
  Csus: ['C3', 'F4', 'G4', 'D5'],
};
type Strain = Bar<keyof typeof CHORDS>[];

// prettier-ignore
const ORBIT: Strain = [
  ['Bbmaj7', '.'], ['C/Bb', '. . . E6 -'], ['Bbmaj7', 'D6 - - - -'], ['C/Bb', '.'],
  ['Gm9', '. . . A5 -'], ['Ebmaj7', 'G5 - - - -'], ['Csus', '.'], ['Csus', '.'],
];

/** Each phrase leaps, and takes its time coming down. */
// prettier-ignore
const LEAP: Strain = [
  ['Bbmaj7', 'D5 - - A5 -'], ['C/Bb', 'G5 - - E5 -'], ['Bbmaj7', 'F5 - E5 D5 -'], ['C/Bb', 'E5 - - - -'],
  ['Am7', 'C5 - - C6 -'], ['Dm9', 'A5 - - F5 -'], ['Gm9', 'G5 - F5 D5 -'], ['Csus', 'C5 - - - -'],
  ['Bbmaj7', 'D5 - - A5 -'], ['C/Bb', 'G5 - - C6 -'], ['Dm9', 'D6 - C6 A5 -'], ['Ebmaj7', 'Bb5 - - - -'],
  ['Gm9', 'A5 - - F5 -'], ['C/Bb', 'E5 - - G5 -'], ['Bbmaj7', 'F5 - - - -'], ['Bbmaj7', '.'],
];

/** The first bars of the waltz at home, heard from a long way off. */
// prettier-ignore
const EARTHRISE: Strain = [
  ['F', 'A4 - C5 F5 -'], ['Am7', 'E5 - - C5 -'], ['Bbmaj7', 'D5 - C5 Bb4 D5'], ['F', 'C5 - - - -'],
  ['Gm9', 'Bb4 - D5 G5 -'], ['Dm9', 'F5 - - D5 -'], ['Ebmaj7', 'D5 - - - -'], ['Csus', '.'],
];

/** "Earthrise", a lullaby in five-four for glass harmonica and music box. */
export const LULLABY = arrange({
  step: 0.62,
  chords: CHORDS,
  players: [
    { voice: 'glass', steps: 5.4, volume: 0.5 },
    { voice: 'vibes', steps: 2, volume: 0.22 },
  ],
  accompaniments: {
    weightless: [[0], [], [1], [3], []],
    turning: [[0], [1], [2], [3], [2]],
    bounding: [[0, 1], [], [], [2, 3], []],
  },
  sections: [
    { bars: ORBIT, accompaniment: 'weightless', lead: 'musicBox' },
    { bars: LEAP, accompaniment: 'weightless', lead: 'glass' },
    { bars: ORBIT, accompaniment: 'turning', lead: 'nobody' },
    { bars: EARTHRISE, accompaniment: 'weightless', lead: 'musicBox' },
    { bars: LEAP, accompaniment: 'bounding', lead: 'musicBox' },
    { bars: LEAP, accompaniment: 'turning', lead: 'nobody' },
    { bars: EARTHRISE, accompaniment: 'bounding', lead: 'glass' },
    { bars: ORBIT, accompaniment: 'bounding', lead: 'nobody' },
  ],
});
