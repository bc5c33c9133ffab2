import type { SiteId } from '../../shared/branches/content/sites';
import { newChannel } from './channel';
import { wireEffects, wireMusic } from './mixer';
import type { Music } from './music';
import { REPERTOIRE } from './repertoire';
import type { Sound } from './sound';
import { WALTZ } from './waltz';

interface Volumes {
  /** From 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
}

/** In seconds. The next bar is handed over this long before it is due, so that a busy page does not stumble. */
const LOOK_AHEAD = 1.5;
/** In seconds. The same sound twice within this is heard as one, only louder. */
const SAME_MOMENT = 0.03;

// An effect must be prompt. The music answers nothing, plays all day and has no high overtones,
// so its channel wakes the audio threads a quarter as often, for half as many samples.
const effects = newChannel({ latencyHint: 0.04 }, wireEffects);
const music = newChannel({ latencyHint: 0.16, sampleRate: 24_000 }, wireMusic);

let volumes: Volumes = { music: 1, effects: 1, muted: false };
let musicStarted = false;
let musicTimer: ReturnType<typeof setTimeout> | undefined;
let wanted: SiteId = 'home';
let shopsMusic = WALTZ;
let interlude: Music | null = null;
const nextBar = { count: 0, at: 0 };

const lastPlayedAt = new WeakMap<Sound, number>();
const lastChosen = new WeakMap<readonly Sound[], Sound>();

export function setVolumes(chosen: Volumes): void {
  volumes = chosen;
  refresh();
}

export function startMusic(): void {
  musicStarted = true;
  refresh();
}

/** The shop's music takes over from its first bar, once the bar in hand has been played. */
export async function playMusicOf(site: SiteId): Promise<void> {
  if (site === wanted) return;
  wanted = site;
  const piece = await REPERTOIRE[site]();
  if (site !== wanted) return;
  shopsMusic = piece;
  if (!interlude) nextBar.count = 0;
}

/** Plays a piece in place of the shop's music, until it is given null. */
export function playInterlude(piece: Music | null): void {
  if (piece !== interlude) nextBar.count = 0;
  interlude = piece;
}

export function playSound(sound: Sound): void {
  const now = performance.now() / 1000;
  if (!effects.isAudible() || now - (lastPlayedAt.get(sound) ?? -Infinity) < SAME_MOMENT) return;
  lastPlayedAt.set(sound, now);
  // A moment ahead, or the audio thread would join the sound partway through its attack, with a click.
  effects.play(sound, effects.now() + 0.005);
}

/** Never the same one twice running. */
export function playOneOf(sounds: readonly Sound[]): void {
  const others = sounds.filter((sound) => sound !== lastChosen.get(sounds));
  const chosen = others[Math.floor(Math.random() * others.length)] ?? sounds[0];
  if (!chosen) return;
  lastChosen.set(sounds, chosen);
  playSound(chosen);
}

function refresh(): void {
  // Squared, so that a slider's steps sound even.
  const loudness = (volume: number) => (volumes.muted || document.hidden ? 0 : volume ** 2);
  effects.setLoudness(loudness(volumes.effects));
  music.setLoudness(loudness(volumes.music));
  clearTimeout(musicTimer);
  // Not at once, where it would hold up the click that starts it.
  if (musicStarted && music.isAudible()) musicTimer = setTimeout(keepMusicPlaying, 200);
}

function keepMusicPlaying(): void {
  if (nextBar.at < music.now() + LOOK_AHEAD) {
    // After a stall the music carries on from here, rather than playing all that it missed at once.
    const start = Math.max(nextBar.at, music.now() + 0.2);
    const playing = interlude ?? shopsMusic;
    music.play(playing.bar(nextBar.count++), start);
    nextBar.at = start + playing.barLength;
  }
  musicTimer = setTimeout(keepMusicPlaying, 1000);
}

document.addEventListener('visibilitychange', refresh);
refresh();
