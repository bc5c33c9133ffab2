import { lengthOf, type Sound } from './sound';
import { newSynth, type Synth } from './synth';

/** In seconds. The speakers are let go this long after the last sound. */
const LINGER = 5;
/** Long enough for a fade to finish before the context is suspended. */
const FADE_MS = 400;
const CHECK_EVERY_MS = 1000;

/** A way to the speakers, with its own volume and clock. It runs only while it has something to be heard. */
export function newChannel(options: AudioContextOptions, wire: (context: BaseAudioContext) => GainNode) {
  /** Made on first need: an audio context costs memory and a thread. */
  let opened: { context: AudioContext; volume: GainNode; synth: Synth } | undefined;
  let loudness = 0;
  let endsAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open() {
    if (opened) return opened;
    const context = new AudioContext(options);
    const volume = wire(context);
    volume.gain.value = loudness;
    return (opened = { context, volume, synth: newSynth(context) });
  }

  function isWanted({ currentTime }: AudioContext): boolean {
    return loudness > 0 && currentTime < endsAt + LINGER;
  }

  function runWhileWanted(context: AudioContext): void {
    if (isWanted(context)) void context.resume();
    clearTimeout(timer);
    timer = setTimeout(function check() {
      timer = isWanted(context) ? setTimeout(check, CHECK_EVERY_MS) : undefined;
      if (timer === undefined) void context.suspend();
    }, FADE_MS);
  }

  return {
    isAudible: () => loudness > 0,
    /** In seconds. The clock stops while the channel is silenced, so what it was playing resumes where it was. */
    now: () => open().context.currentTime,
    play(sound: Sound, start: number): void {
      const { context, volume, synth } = open();
      synth(sound, volume, start);
      endsAt = Math.max(endsAt, start + lengthOf(sound));
      if (timer === undefined) runWhileWanted(context);
    },
    setLoudness(chosen: number): void {
      if (chosen === loudness) return;
      loudness = chosen;
      if (!opened) return;
      opened.volume.gain.setTargetAtTime(loudness, opened.context.currentTime, 0.02);
      runWhileWanted(opened.context);
    },
  };
}
