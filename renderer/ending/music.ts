import { arrange, type Bar, type Music } from '../audio/music';
import type { Voice } from '../audio/sound';
import { CHORDS } from '../audio/waltz';

/** "Try Later": one tune in four dresses. It begins as the shop's waltz does, with a beat more in the bar to rest on. */

type Strain = Bar<keyof typeof CHORDS>[];

const TUNE: Strain = [
  ['F', 'A4 - C5 - F5 - - -'],
  ['Am7', 'E5 - - - C5 - A4 -'],
  ['Bb', 'D5 - - C5 Bb4 - D5 -'],
  ['F/A', 'C5 - - - - -'],
  ['Gm7', 'Bb4 - D5 - G5 - - F5'],
  ['Dm', 'F5 - E5 - D5 - A4 -'],
  ['Bb', 'D5 - - - F5 - D5 -'],
  ['C', 'C5 - - - - -'],
  ['F', 'A4 - C5 - F5 - - -'],
  ['A7', 'E5 - - - G5 - E5 -'],
  ['Dm', 'F5 - - - A5 - - -'],
  ['Bbm6', 'G5 - - - F5 - Db5 -'],
  ['F/C', 'C5 - - - F5 - A5 -'],
  ['Gm7', 'G5 - - F5 D5 - Bb4 -'],
  ['C7', 'A4 - - - G4 - - -'],
  ['F', 'F4 - - - - -'],
];

/** A clock strikes four, and nothing comes of it. */
const FOUR_O_CLOCK: Strain = [
  ['Bb', 'D5 - D5 - D5 - D5 -'],
  ['F/A', 'C5 - - - A4 - - -'],
  ['Gm7', 'Bb4 - Bb4 - Bb4 - D5 -'],
  ['Dm', 'A4 - - - F4 - - -'],
  ['Bb', 'F5 - F5 - F5 - F5 -'],
  ['Am7', 'E5 - - - C5 - E5 -'],
  ['G7', 'D5 - - - B4 - D5 -'],
  ['Csus', 'C5 - - - - -'],
];

const ACCOMPANIMENTS = {
  still: [[0], [], [], [], [2], [], [3], []],
  walking: [[0], [], [1], [], [2], [], [3], []],
  rippling: [[0], [1], [2], [3], [2], [1], [2], [3]],
  dancing: [[0], [], [1, 3], [], [0], [], [2, 3], []],
};

function dress(
  beatsAMinute: number,
  accompaniment: keyof typeof ACCOMPANIMENTS,
  leads: [Voice, Voice, Voice],
): Music {
  const [first, second, third] = leads;
  return arrange({
    step: 60 / beatsAMinute / 2,
    chords: CHORDS,
    players: [
      { voice: 'pluck', steps: accompaniment === 'dancing' ? 3 : 8, volume: 0.45 },
      { voice: 'soft', steps: 2.5, volume: 0.19 },
    ],
    accompaniments: ACCOMPANIMENTS,
    sections: [
      { bars: TUNE, accompaniment, lead: first },
      { bars: FOUR_O_CLOCK, accompaniment, lead: second },
      { bars: TUNE, accompaniment, lead: third },
      { bars: FOUR_O_CLOCK, accompaniment, lead: 'nobody' },
    ],
  });
}

export const ENDING_MUSIC = {
  homeward: dress(84, 'walking', ['vibes', 'soft', 'whistle']),
  party: dress(132, 'dancing', ['squeezebox', 'pluck', 'whistle']),
  night: dress(66, 'still', ['bell', 'vibes', 'soft']),
  credits: dress(92, 'rippling', ['horn', 'bell', 'whistle']),
};
