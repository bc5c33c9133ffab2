import { type Mixer, newMixer } from './mixer';
import { BAR_LENGTH, barOfMusic } from './music';
import { lengthOf, type Sound } from './sound';
import { newSynth, type Synth } from './synth';

interface Volumes {
  /** From 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
}

/** In seconds. The next bar is handed over this long before it is due, so that a busy page does not stumble. */
const LOOK_AHEAD = 1.5;
/** In seconds. With no music, the speakers are let go this long after the last effect. */
const LINGER = 5;
/** In seconds. The same sound twice within this is heard as one, only louder. */
const SAME_MOMENT = 0.03;

let volumes: Volumes = { music: 1, effects: 1, muted: false };
let musicStarted = false;
/** Made on first need: an audio context costs memory and a thread. */
let speakers: { context: AudioContext; mixer: Mixer; synth: Synth } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

// These times are on the context's clock, which stops while it is suspended: the music resumes where it was.
const nextBar = { count: 0, at: 0 };
let effectsEndAt = -Infinity;

const lastPlayedAt = new WeakMap<Sound, number>();
const lastChosen = new WeakMap<readonly Sound[], Sound>();

export function setVolumes(chosen: Volumes): void {
  const { music, effects, muted } = chosen;
  if (music === volumes.music && effects === volumes.effects && muted === volumes.muted) return;
  volumes = { music, effects, muted };
  refresh();
}

export function startMusic(): void {
  if (musicStarted) return;
  musicStarted = true;
  refresh();
}

export function playSound(sound: Sound): void {
  const now = performance.now() / 1000;
  if (loudness('effects') === 0 || now - (lastPlayedAt.get(sound) ?? -Infinity) < SAME_MOMENT) return;
  lastPlayedAt.set(sound, now);

  const { context, mixer, synth } = openSpeakers();
  // A moment ahead, or the audio thread would join the sound partway through its attack, with a click.
  const start = context.currentTime + 0.005;
  synth(sound, mixer.effects, start);
  effectsEndAt = Math.max(effectsEndAt, start + lengthOf(sound));
  if (timer === undefined) refresh();
}

/** Never the same one twice running. */
export function playOneOf(sounds: readonly Sound[]): void {
  const others = sounds.filter((sound) => sound !== lastChosen.get(sounds));
  const chosen = others[Math.floor(Math.random() * others.length)] ?? sounds[0];
  if (!chosen) return;
  lastChosen.set(sounds, chosen);
  playSound(chosen);
}

/** Squared, so that a slider's steps sound even. */
function loudness(input: keyof Mixer): number {
  return volumes.muted || document.hidden ? 0 : volumes[input] ** 2;
}

function openSpeakers() {
  if (speakers) return speakers;
  // Most of the cost is in waking the audio threads, which this does a quarter as often as the default.
  const context = new AudioContext({ latencyHint: 0.04 });
  const mixer = newMixer(context);
  mixer.music.gain.value = loudness('music');
  mixer.effects.gain.value = loudness('effects');
  return (speakers = { context, mixer, synth: newSynth(context) });
}

/** Applies the volumes, and starts or stops the speakers to suit. */
function refresh(): void {
  if (!speakers && !musicIsWanted()) return;
  const { context, mixer } = openSpeakers();
  for (const input of ['music', 'effects'] as const) {
    mixer[input].gain.setTargetAtTime(loudness(input), context.currentTime, 0.02);
  }
  if (soundIsWanted(context)) void context.resume();
  clearTimeout(timer);
  // Long enough for a fade to finish before the context is suspended.
  timer = setTimeout(keepPlaying, 200);
}

function keepPlaying(): void {
  const { context, mixer, synth } = openSpeakers();
  if (!soundIsWanted(context)) {
    timer = undefined;
    void context.suspend();
    return;
  }
  if (musicIsWanted() && nextBar.at < context.currentTime + LOOK_AHEAD) {
    // After a stall the music carries on from here, rather than playing all that it missed at once.
    const start = Math.max(nextBar.at, context.currentTime + 0.1);
    synth(barOfMusic(nextBar.count++), mixer.music, start);
    nextBar.at = start + BAR_LENGTH;
  }
  timer = setTimeout(keepPlaying, 1000);
}

function musicIsWanted(): boolean {
  return musicStarted && loudness('music') > 0;
}

function soundIsWanted({ currentTime }: AudioContext): boolean {
  return musicIsWanted() || (loudness('effects') > 0 && currentTime < effectsEndAt + LINGER);
}

document.addEventListener('visibilitychange', refresh);
