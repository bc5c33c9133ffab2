import { CHARACTERS } from '../../../shared/cafe/content/characters';
import type { Line } from '../../../shared/regulars/content/story';
import { msgFor } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { ARROW_STEPS } from '../../ui/roving';
import { say } from '../../ui/say';
import { isForTheGame } from '../../ui/shortcuts';
import { VOICES } from '../sounds';
import './scene.css';
import html from './scene.html?raw';

export type Side = 'left' | 'right' | 'inner' | 'middle';

interface Reading {
  lines: readonly Line[];
  /** Where the speaker of a line stands, so that their name can go beneath them. */
  sideOf: (speaker: Exclude<Line[0], 'narrator'>, at: number) => Side;
  /** Sets the stage for a line. One past the last is for whatever closes the story. */
  onShow: (at: number) => void;
  /** The last line has been passed, or the rest skipped. Called once at most. */
  onEnd: () => void;
  onLeave: () => void;
}

/** An empty stage, and under it the box that a story is read in. */
export function createScene(): HTMLElement {
  return stamp(html);
}

/** Reads a story out a line at a time, as the player asks. Returns how to go to a line. */
export function startReading(scene: HTMLElement, reading: Reading): (at: number) => void {
  const { lines } = reading;
  const [back, next] = [part(scene, '.scene__back'), part(scene, '.scene__next')];
  let at = 0;
  let hasEnded = false;

  function show(index: number): void {
    at = index;
    const line = lines[at];
    setShown(part(scene, '.scene__box'), line !== undefined);
    reading.onShow(at);
    if (line) {
      speak(scene, line);
      scene.dataset.speaker = line[0] === 'narrator' ? line[0] : reading.sideOf(line[0], at);
      setText(part(scene, '.scene__place'), say('{line} of {lines}', { line: at + 1, lines: lines.length }));
      setEnabled(back, at > 0);
      if (document.activeElement !== back || at === 0) next.focus();
    } else if (!hasEnded) {
      hasEnded = true;
      reading.onEnd();
    }
  }

  function step(by: number): void {
    if (at + by >= 0 && at + by <= lines.length) show(at + by);
  }

  for (const surface of [next, part(scene, '.scene__stage'), part(scene, '.scene__line')])
    onPress(surface, () => step(1));
  onPress(back, () => step(-1));
  onPress(part(scene, '.scene__skip'), () => show(lines.length));
  // A click on the scenery would otherwise take the focus, and the keys with it.
  scene.addEventListener('mousedown', (event) => event.preventDefault());
  scene.addEventListener('keydown', (event) => {
    const by = ARROW_STEPS[event.key];
    if (!isForTheGame(event) || (!by && event.key !== 'Escape')) return;
    event.preventDefault();
    if (by) step(by);
    else reading.onLeave();
  });

  show(0);
  return show;
}

function speak(scene: HTMLElement, line: Line): void {
  const [speaker] = line;
  const words = say(line[0] === 'narrator' ? line[1] : line[2]);
  const name =
    speaker === 'narrator'
      ? ''
      : say(speaker === 'fred' ? msgFor('the baker', 'Fred') : CHARACTERS[speaker].name);
  setText(part(scene, '.scene__speaker'), name);
  setText(part(scene, '.scene__words'), words);
  announce(name ? say('{speaker}: {words}', { speaker: name, words }) : words);
  playSound(VOICES[speaker]);
}
