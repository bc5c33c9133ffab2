/** A note's name, such as 'C5', 'F#4' or 'Bb3', or a frequency in hertz. */
export type Pitch = string | number;

export type Voice =
  | 'soft'
  | 'pluck'
  | 'reed'
  | 'bell'
  | 'noise'
  | 'squeezebox'
  | 'whistle'
  | 'horn'
  | 'zither'
  | 'lute'
  | 'vibes'
  | 'clarinet'
  | 'musicBox'
  | 'glass';

/** One stroke of one voice. Times are in seconds from the start of its sound. */
export interface Part {
  voice: Voice;
  at: number;
  length: number;
  /** 1 is an ordinary effect. */
  volume: number;
  hertz: number;
  endHertz: number;
}

export type Sound = readonly Part[];

interface Options {
  at?: number;
  length?: number;
  volume?: number;
  glideTo?: Pitch;
  voice?: Voice;
}

/** Round and mellow, unless given the voice 'pluck' (a short string) or 'reed' (held and nasal). */
export function note(pitch: Pitch, options: Options = {}): Part {
  const { voice = 'soft', at = 0, length = 0.25, volume = 1, glideTo = pitch } = options;
  return { voice, at, length, volume, hertz: hertzOf(pitch), endHertz: hertzOf(glideTo) };
}

export function bell(pitch: Pitch, options?: Options): Part {
  return note(pitch, { voice: 'bell', length: 0.7, ...options });
}

/** A breath of noise around a pitch: low for a thud, high for a sizzle. */
export function puff(pitch: Pitch, options?: Options): Part {
  return note(pitch, { voice: 'noise', length: 0.12, ...options });
}

/** Pitches one after another, `gap` seconds apart. */
export function run(
  strike: typeof note,
  pitches: readonly Pitch[],
  { gap = 0.08, at = 0, ...options }: Options & { gap?: number } = {},
): Part[] {
  return pitches.map((pitch, index) => strike(pitch, { ...options, at: at + index * gap }));
}

export function lengthOf(sound: Sound): number {
  return Math.max(0, ...sound.map(({ at, length }) => at + length));
}

function hertzOf(pitch: Pitch): number {
  if (typeof pitch === 'number') {
    if (pitch > 0) return pitch;
    throw new Error(`A pitch must be above 0 hertz, not ${pitch}`);
  }
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a note such as C5, F#4 or Bb3`);
  const semitone = 'C.D.EF.G.A.B'.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}
