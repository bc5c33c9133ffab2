import type { CafeView } from '../../../shared/cafe/view';
import type { Scenery } from '../../../shared/game/scenery';
import { drawLesson } from '../../art/cafe/pictures';
import { imageUrl } from '../../art/drawing';
import { drawLaterLesson } from '../../art/weeks/lessons';
import { showDialog } from '../../ui/dialog';
import { stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import './how-to-play.css';
import html from './how-to-play.html?raw';

/** It teaches only what the player has met. */
export function mountHowToPlay() {
  let hasMetWeeks = false;

  function open(): void {
    const body = stamp(html);
    if (!hasMetWeeks) for (const lesson of body.querySelectorAll('[data-for="weeks"]')) lesson.remove();
    for (const picture of body.querySelectorAll('img')) {
      const { lesson = '' } = picture.dataset;
      picture.src = imageUrl(drawLaterLesson(lesson) ?? drawLesson(lesson));
    }
    showDialog(say('How to play'), body, 'large');
  }

  return { open, update: (_: CafeView, { weeks }: Scenery) => void (hasMetWeeks = weeks !== null) };
}
