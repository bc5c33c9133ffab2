import { CHARACTERS, type CharacterId } from '../../../shared/cafe/content/characters';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';
import { SCENES } from '../../../shared/regulars/content/scenes';
import { create, part, setShown } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { settingUrl } from '../pictures';
import { mountActors } from './actor';
import { markOf } from './blocking';
import { mountClosingCard } from './closing-card';
import { createScene, startReading } from './reader';

interface Telling {
  who: CharacterId;
  chapter: number;
  /** Whether it is being read for the first time. */
  isNew: boolean;
  onEnd: () => void;
  onLeave: () => void;
}

/** Plays one chapter, and then takes itself away. */
export function mountScene(root: HTMLElement, telling: Telling): void {
  const { who, chapter: number } = telling;
  const [chapter, script] = [CHAPTERS[who][number - 1], SCENES[who][number - 1]];
  if (!chapter || !script) throw new Error(`The ${who} has no chapter ${number}`);
  const { lines } = script;
  const scene = root.appendChild(createScene());
  const set = part(scene, '.scene__set');
  set.append(createPicture('scene__backdrop', settingUrl(script.setting)));
  const showActors = mountActors(set, who, lines);
  const closingCard = mountClosingCard(scene, { ...telling, ...chapter }, leave);
  const heading = part(scene, '.scene__stage').appendChild(create('h3', 'scene__heading'));
  heading.append(
    create('span', 'scene__number', say('{name}, chapter {number}', { name: CHARACTERS[who].name, number })),
    ' ',
    create('span', 'scene__title', say(chapter.title)),
  );
  scene.ariaLabel = say(chapter.title);

  function leave(): void {
    scene.remove();
    telling.onLeave();
  }

  startReading(scene, {
    lines,
    sideOf: (speaker) => markOf(speaker, who, lines),
    onShow(at) {
      setShown(heading, at < lines.length);
      showActors(at);
      closingCard.show(at === lines.length);
    },
    onEnd: telling.onEnd,
    onLeave: leave,
  });
}
