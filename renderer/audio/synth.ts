import type { Part, Sound, Voice } from './sound';

interface Timbre {
  level: number;
  /** Seconds to full strength. */
  attack: number;
  /** The share of that strength left as the part ends. */
  sustain: number;
  /** The strength of each harmonic. Noise has none. */
  harmonics?: number[];
}

const TIMBRES: Record<Voice, Timbre> = {
  soft: { level: 0.24, attack: 0.012, sustain: 0.08, harmonics: [1, 0.18, 0.05] },
  pluck: { level: 0.26, attack: 0.004, sustain: 0.02, harmonics: [1, 0.45, 0.2, 0.08, 0.03] },
  reed: { level: 0.13, attack: 0.03, sustain: 0.5, harmonics: [1, 0.1, 0.4, 0.05, 0.15, 0, 0.05] },
  bell: { level: 0.18, attack: 0.003, sustain: 0.01, harmonics: [1] },
  noise: { level: 0.4, attack: 0.005, sustain: 0.03 },
  squeezebox: { level: 0.13, attack: 0.06, sustain: 0.6, harmonics: [1, 0.6, 0.35, 0.14, 0.05] },
  whistle: { level: 0.11, attack: 0.05, sustain: 0.6, harmonics: [1, 0.04, 0.12] },
  horn: { level: 0.17, attack: 0.08, sustain: 0.45, harmonics: [1, 0.6, 0.28, 0.1] },
  zither: { level: 0.2, attack: 0.005, sustain: 0.05, harmonics: [1, 0.2, 0.3, 0.04] },
  lute: { level: 0.24, attack: 0.006, sustain: 0.02, harmonics: [1, 0.7, 0.2, 0.06] },
  vibes: { level: 0.2, attack: 0.006, sustain: 0.12, harmonics: [1, 0, 0, 0.12] },
  clarinet: { level: 0.12, attack: 0.04, sustain: 0.55, harmonics: [1, 0, 0.3, 0, 0.05] },
  musicBox: { level: 0.19, attack: 0.004, sustain: 0.02, harmonics: [1, 0, 0.04] },
  glass: { level: 0.15, attack: 0.35, sustain: 0.25, harmonics: [1, 0.12, 0, 0.03] },
};

/** Every part fades to nothing over this many seconds: stopping dead would click. */
const RELEASE = 0.02;

/** Anything higher is shrill, or cannot be played by a headset in its 16 kHz mode. */
const HIGHEST_OVERTONE = 7500;

export type Synth = (sound: Sound, output: AudioNode, start: number) => void;

/** Turns sounds into WebAudio nodes, which are collected once they have played. */
export function newSynth(context: BaseAudioContext): Synth {
  const waves: Partial<Record<Voice, PeriodicWave>> = {};
  let noise: AudioBuffer | undefined;

  function tone(voice: Voice, harmonics: number[]) {
    const periodicWave = (waves[voice] ??= new PeriodicWave(context, { imag: [0, ...harmonics] }));
    const source = new OscillatorNode(context, { periodicWave });
    return { source, shaped: source };
  }

  function hiss() {
    const source = new AudioBufferSourceNode(context, {
      buffer: (noise ??= whiteNoise(context)),
      loop: true,
    });
    const shaped = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.1 });
    source.connect(shaped);
    return { source, shaped };
  }

  function play(part: Part, output: AudioNode, soundStart: number): void {
    const { level, attack, sustain, harmonics } = TIMBRES[part.voice];
    const start = soundStart + part.at;
    const end = start + part.length;
    const { source, shaped } = harmonics ? tone(part.voice, harmonics) : hiss();
    shaped.frequency.value = part.hertz;
    if (part.endHertz !== part.hertz) {
      shaped.frequency.setValueAtTime(part.hertz, start).exponentialRampToValueAtTime(part.endHertz, end);
    }

    const peak = level * part.volume;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + Math.min(attack, part.length / 2))
      .exponentialRampToValueAtTime(peak * sustain, end)
      .linearRampToValueAtTime(0, end + RELEASE);

    shaped.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end + RELEASE);
  }

  return (sound, output, start) => {
    for (const part of sound.flatMap(withOvertone)) if (part.volume > 0) play(part, output, start);
  };
}

/** What makes a bell: a bright, slightly untrue overtone that dies away first. */
function withOvertone(part: Part): Part[] {
  const hertz = part.hertz * 3.98;
  if (part.voice !== 'bell' || hertz > HIGHEST_OVERTONE) return [part];
  const endHertz = Math.min(part.endHertz * 3.98, HIGHEST_OVERTONE);
  return [part, { ...part, hertz, endHertz, length: part.length / 4, volume: part.volume / 5 }];
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
