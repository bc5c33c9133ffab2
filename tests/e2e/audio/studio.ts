// Runs in an empty Electron window, where the tests reach it as `studio`.
import { CLEAN_LEVEL, MUSIC_SHARE, wireEffects, wireMusic } from '../../../renderer/audio/mixer';
import type { Music } from '../../../renderer/audio/music';
import { REPERTOIRE } from '../../../renderer/audio/repertoire';
import { bell, lengthOf, note, type Sound } from '../../../renderer/audio/sound';
import { newSynth } from '../../../renderer/audio/synth';
import { WALTZ } from '../../../renderer/audio/waltz';
import { ENDING_MUSIC } from '../../../renderer/ending/music';

export * from '../../../renderer/audio/audio';
export { bell, CLEAN_LEVEL, ENDING_MUSIC, MUSIC_SHARE, note, REPERTOIRE, WALTZ };

/** For the music too, which the game plays at less: the finer the samples, the more a click stands out. */
const RATE = 44_100;

async function render(seconds: number, wire: typeof wireMusic, cues: [Sound, number][]) {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  const input = wire(context);
  const synth = newSynth(context);
  for (const [sound, start] of cues) {
    // Handed over just in time, as in the game: nodes that are waiting their turn slow the rendering.
    if (start < 1) synth(sound, input, start);
    else {
      void context.suspend(start - 0.5).then(() => {
        synth(sound, input, start);
        return context.resume();
      });
    }
  }
  return (await context.startRendering()).getChannelData(0);
}

function measure(samples: Float32Array) {
  let peak = 0;
  let sharpestBend = 0;
  let power = 0;
  samples.forEach((sample, index) => {
    peak = Math.max(peak, Math.abs(sample));
    power += sample ** 2;
    // A click is a sudden bend in the wave, which the second difference picks out from smooth notes.
    if (index >= 2)
      sharpestBend = Math.max(sharpestBend, Math.abs(sample - 2 * samples[index - 1]! + samples[index - 2]!));
  });
  return { peak, sharpestBend, loudness: Math.sqrt(power / samples.length) };
}

/** The whole loop and the start of its second time round, measured bar by bar. */
export async function measureMusic(piece: Music) {
  const counts = Array.from({ length: piece.barsInLoop + 2 }, (_, count) => count);
  const cues = counts.map((count): [Sound, number] => [piece.bar(count), count * piece.barLength]);
  const samples = await render(counts.length * piece.barLength, wireMusic, cues);
  const barStart = (count: number) => Math.max(0, Math.floor(count * piece.barLength * RATE) - 2);
  return counts.map((count) => measure(samples.subarray(barStart(count), barStart(count + 1) + 2)));
}

export async function measureEffect(sound: Sound) {
  const samples = await render(lengthOf(sound) + 0.1, wireEffects, [[sound, 0]]);
  const lastHeard = samples.findLast((sample) => Math.abs(sample) > 1e-6) ?? 0;
  return { ...measure(samples), edge: Math.max(Math.abs(samples[0]!), Math.abs(lastHeard)) };
}

/** Every sound that a sounds.ts exports, however deep in its lists and tables. */
export function gameSounds() {
  return soundsIn(import.meta.glob('../../../renderer/**/sounds.ts', { eager: true }), '');
}

function soundsIn(value: unknown, name: string): { name: string; sound: Sound }[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value) && value[0]?.hertz) return [{ name, sound: value }];
  return Object.entries(value).flatMap(([key, inner]) => soundsIn(inner, `${name} ${key}`));
}
