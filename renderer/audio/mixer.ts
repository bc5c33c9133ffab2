/** The limiter leaves everything below this level alone. */
export const CLEAN_LEVEL = 0.8;

/** How many times full scale the limiter can take in. */
const HEADROOM = 4;

export interface Mixer {
  music: GainNode;
  effects: GainNode;
}

/** Two inputs, each with its own volume, on their way to the speakers. */
export function newMixer(context: BaseAudioContext): Mixer {
  const sum = new GainNode(context, { gain: 1 / HEADROOM });
  sum.connect(limiter(context)).connect(context.destination);

  const music = new GainNode(context);
  const effects = new GainNode(context);
  music.connect(sum);
  addEcho(music, sum);
  effects.connect(sum);
  return { music, effects };
}

/** Rounds off a pile-up of effects that would otherwise clip. Unlike a compressor, it adds no delay. */
function limiter(context: BaseAudioContext): AudioNode {
  const steps = 512;
  const knee = 0.98 - CLEAN_LEVEL;
  const curve = Float32Array.from({ length: 2 * steps + 1 }, (_, step) => {
    const level = (step / steps - 1) * HEADROOM;
    const excess = Math.abs(level) - CLEAN_LEVEL;
    return excess <= 0 ? level : Math.sign(level) * (CLEAN_LEVEL + knee * Math.tanh(excess / knee));
  });
  return new WaveShaperNode(context, { curve });
}

/** A faint repeat that puts the music in a room, for a small part of a reverb's cost. */
function addEcho(input: AudioNode, output: AudioNode): void {
  const fade = new GainNode(input.context, { gain: 0.22 });
  const delay = new DelayNode(input.context, { delayTime: 0.27, maxDelayTime: 0.3 });
  input.connect(fade).connect(delay).connect(output);
  delay.connect(fade);
}
