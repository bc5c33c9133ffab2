import { note, type Part, type Sound, type Voice } from './sound';

/** A chord, and a word of melody for each step of the bar: a note, `-` to hold it, or `.` to rest. */
export type Bar<Chord> = [chord: Chord, melody: string];

interface Player {
  voice: Voice;
  /** How many steps a note lasts. */
  steps: number;
  volume: number;
}

interface Section<Chord, Pattern> {
  bars: Bar<Chord>[];
  accompaniment: Pattern;
  lead: Voice | 'nobody';
}

interface Score<Chord extends string, Pattern extends string> {
  /** In seconds. */
  step: number;
  /** How late every second step comes, as a share of one. */
  swing?: number;
  /** From the bass up. */
  chords: Record<Chord, readonly string[]>;
  /** Who plays each note of a chord. The last plays any that are left. */
  players: [Player, ...Player[]];
  /** For each step of a bar, which of the chord's notes are struck. */
  accompaniments: Record<Pattern, number[][]>;
  sections: Section<NoInfer<Chord>, NoInfer<Pattern>>[];
}

export interface Music {
  /** In seconds. */
  barLength: number;
  barsInLoop: number;
  /** Counting from 0 and going round for ever. Notes ring on into the next bar, so the loop has no seam. */
  bar(count: number): Sound;
}

const SUSTAINED = new Set<Voice>(['clarinet', 'squeezebox', 'whistle', 'horn']);
/** Notes struck together are spread by this many seconds, as a hand would. */
const SPREAD = 0.018;

export function arrange<Chord extends string, Pattern extends string>(score: Score<Chord, Pattern>): Music {
  const { step, swing = 0, chords, players, accompaniments, sections } = score;
  const bars = sections.flatMap((section) => section.bars.map((bar) => ({ section, bar })));
  const stepsInBar = Math.max(...sections.map((section) => accompaniments[section.accompaniment].length));
  const timeOf = (place: number) => (place + (place % 2) * swing) * step;

  function accompaniment(pattern: Pattern, chord: Chord): Part[] {
    return accompaniments[pattern].flatMap((struck, place) =>
      struck.flatMap((index, order) => {
        const pitch = chords[chord][index];
        const { voice, steps, volume } = players[Math.min(index, players.length - 1)] ?? players[0];
        return pitch
          ? note(pitch, { voice, at: timeOf(place) + order * SPREAD, length: steps * step, volume })
          : [];
      }),
    );
  }

  function melody(voice: Voice, line: string): Part[] {
    const words = line.split(' ');
    return words.flatMap((word, place) => {
      if (word === '-' || word === '.') return [];
      let held = 1;
      while (words[place + held] === '-') held++;
      // A sustained voice would smear one note into the next.
      const length = (held + (SUSTAINED.has(voice) ? 0.1 : 1)) * step;
      return note(word, { voice, at: timeOf(place), length, volume: place === 0 ? 0.55 : 0.44 });
    });
  }

  return {
    barLength: stepsInBar * step,
    barsInLoop: bars.length,
    bar(count) {
      const current = bars[count % bars.length];
      if (!current) throw new Error(`The music has no bar ${count}`);
      const {
        section,
        bar: [chord, line],
      } = current;
      const tune = section.lead === 'nobody' ? [] : melody(section.lead, line);
      return [...accompaniment(section.accompaniment, chord), ...tune];
    },
  };
}
