import { arrange, type Bar } from '../music';

/** Four notes for the bass to walk, then two above them. */
const CHORDS = {
  F7: ['F2', 'A2', 'C3', 'D3', 'A3', 'Eb4'],
  'F7 down': ['F3', 'Eb3', 'C3', 'A2', 'A3', 'Eb4'],
  Bb7: ['Bb2', 'D3', 'F3', 'D3', 'Ab3', 'D4'],
  Bbmaj7: ['Bb2', 'D3', 'F3', 'D3', 'A3', 'D4'],
  Am7: ['A2', 'C3', 'E3', 'C3', 'G3', 'C4'],
  D7: ['D3', 'C3', 'A2', 'F#2', 'F#3', 'C4'],
  Gm7: ['G2', 'A2', 'Bb2', 'D3', 'Bb3', 'F4'],
  C7: ['C3', 'Bb2', 'G2', 'E2', 'Bb3', 'E4'],
};
type Strain = Bar<keyof typeof CHORDS>[];

// prettier-ignore
const TWELVE_BARS: Strain = [
  ['F7', '. C5 D5 F5 - - D5 C5'], ['Bb7', 'Ab4 - - F4 - -'], ['F7', '. C5 D5 F5 - - G5 F5'], ['F7 down', 'Eb5 - - - - -'],
  ['Bb7', '. D5 F5 Ab5 - - G5 F5'], ['Bb7', 'D5 - - - - -'], ['F7', '. C5 - A4 - - F4 -'], ['D7', 'F#4 - - A4 - -'],
  ['Gm7', 'Bb4 - D5 F5 - - D5 -'], ['C7', 'C5 - - G4 - - Ab4 A4'], ['F7', 'F4 - - - - -'], ['C7', '.'],
];

// prettier-ignore
const LIGHTS_GOING_BY: Strain = [
  ['Bbmaj7', 'A5 - - - - F5 D5 -'], ['Bb7', 'Ab5 - - - - -'], ['Am7', 'G5 - - - - E5 C5 -'], ['D7', 'F#5 - - - - -'],
  ['Gm7', 'F5 - - - - D5 Bb4 -'], ['C7', 'E5 - - D5 - - C5 -'], ['F7', 'A4 - - - - -'], ['C7', '.'],
];

/** The engine's whistle, a long way ahead. */
const CROSSING: Strain = [
  ['F7', '.'],
  ['F7 down', 'C5 - - - C5 - - -'],
  ['Bb7', '. D5 - C5 - - - -'],
  ['C7', '.'],
];

const bass = (volume: number) => ({ voice: 'soft', steps: 2.2, volume }) as const;

/** "Twenty Past Midnight", a swung blues in four-four for clarinet, vibraphone and a walking bass. */
export const BLUES = arrange({
  step: 0.38,
  swing: 0.32,
  chords: CHORDS,
  players: [bass(0.46), bass(0.42), bass(0.42), bass(0.42), { voice: 'vibes', steps: 2.5, volume: 0.22 }],
  accompaniments: {
    walking: [[0], [], [1], [4, 5], [2], [], [3], []],
    coasting: [[0], [], [], [4, 5], [2], [], [], []],
    // Two and two, like wheels over a joint in the rail.
    clattering: [[0], [0], [4], [], [2], [2], [5], []],
  },
  sections: [
    { bars: CROSSING, accompaniment: 'clattering', lead: 'whistle' },
    { bars: TWELVE_BARS, accompaniment: 'walking', lead: 'vibes' },
    { bars: TWELVE_BARS, accompaniment: 'coasting', lead: 'clarinet' },
    { bars: LIGHTS_GOING_BY, accompaniment: 'walking', lead: 'vibes' },
    { bars: TWELVE_BARS, accompaniment: 'walking', lead: 'nobody' },
    { bars: CROSSING, accompaniment: 'coasting', lead: 'whistle' },
    { bars: LIGHTS_GOING_BY, accompaniment: 'coasting', lead: 'clarinet' },
    { bars: TWELVE_BARS, accompaniment: 'clattering', lead: 'soft' },
    { bars: LIGHTS_GOING_BY, accompaniment: 'walking', lead: 'nobody' },
    { bars: TWELVE_BARS, accompaniment: 'coasting', lead: 'nobody' },
  ],
});
