/** The system adds the two channels together, so they share out full scale. The music is written to keep to its part. */
export const MUSIC_SHARE = 0.3;
const EFFECTS_SHARE = 0.99 - MUSIC_SHARE;

/** The limiter leaves everything below this level alone. */
export const CLEAN_LEVEL = 0.8 * EFFECTS_SHARE;

/** How many times full scale the limiter can take in. */
const HEADROOM = 4;

/** The music's way to the speakers. What it returns is both its input and its volume. */
export function wireMusic(context: BaseAudioContext): GainNode {
  const volume = new GainNode(context);
  volume.connect(context.destination);
  addEcho(volume, context.destination);
  return volume;
}

/** The same for effects, which may pile up. */
export function wireEffects(context: BaseAudioContext): GainNode {
  const volume = new GainNode(context);
  volume
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(limiter(context))
    .connect(context.destination);
  return volume;
}

/** Rounds off a pile-up of effects that would otherwise clip. Unlike a compressor, it adds no delay. */
function limiter(context: BaseAudioContext): AudioNode {
  const steps = 512;
  const knee = EFFECTS_SHARE - CLEAN_LEVEL;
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
