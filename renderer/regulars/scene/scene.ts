import { CHARACTERS, type CharacterId } from '../../../shared/cafe/content/characters';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';
import { SCENES } from '../../../shared/regulars/content/scenes';
import type { Line } from '../../../shared/regulars/content/story';
import { msgFor } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { isForTheGame } from '../../ui/shortcuts';
import { settingUrl } from '../pictures';
import { VOICES } from '../sounds';
import { mountActors } from './actor';
import { markOf } from './blocking';
import { mountEnding } from './ending';
import './scene.css';
import html from './scene.html?raw';

export interface Reading {
  who: CharacterId;
  chapter: number;
  /** Whether it is being read for the first time. */
  isNew: boolean;
  /** The last line has been passed, or the rest skipped. Called once at most. */
  onEnd: () => void;
  onLeave: () => void;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Plays one chapter, a line at a time, and then takes itself away. */
export function mountScene(root: HTMLElement, reading: Reading): void {
  const { who, chapter: number } = reading;
  const [chapter, script] = [CHAPTERS[who][number - 1], SCENES[who][number - 1]];
  if (!chapter || !script) throw new Error(`The ${who} has no chapter ${number}`);
  const { lines } = script;
  const scene = root.appendChild(stamp(html));
  const [back, next] = [part(scene, '.scene__back'), part(scene, '.scene__next')];
  const showActors = mountActors(part(scene, '.scene__set'), who, lines);
  const ending = mountEnding(scene, { ...reading, ...chapter }, leave);
  let at = 0;
  let hasEnded = false;

  function show(index: number): void {
    at = index;
    const line = lines[at];
    for (const piece of scene.querySelectorAll('.scene__box, .scene__heading'))
      setShown(piece, line !== undefined);
    showActors(at);
    ending.show(!line);
    if (line) {
      speak(scene, line);
      scene.dataset.speaker = line[0] === 'narrator' ? line[0] : markOf(line[0], who, lines);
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

  function leave(): void {
    scene.remove();
    reading.onLeave();
  }

  for (const surface of [next, part(scene, '.scene__stage'), part(scene, '.scene__line')])
    onPress(surface, () => step(1));
  onPress(back, () => step(-1));
  onPress(part(scene, '.scene__skip'), () => show(lines.length));
  // A click on the scenery would otherwise take the focus, and the keys with it.
  scene.addEventListener('mousedown', (event) => event.preventDefault());
  scene.addEventListener('keydown', (event) => {
    const by = STEPS[event.key];
    if (!isForTheGame(event) || (!by && event.key !== 'Escape')) return;
    event.preventDefault();
    if (by) step(by);
    else leave();
  });

  setPicture(part(scene, '.scene__backdrop', HTMLImageElement), settingUrl(script.setting));
  setText(
    part(scene, '.scene__number'),
    say('{name}, chapter {number}', { name: CHARACTERS[who].name, number }),
  );
  setText(part(scene, '.scene__title'), say(chapter.title));
  scene.ariaLabel = say(chapter.title);
  show(0);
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
