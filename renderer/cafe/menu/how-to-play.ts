import { drawLesson } from '../../art/cafe/pictures';
import { imageUrl } from '../../art/drawing';
import { showDialog } from '../../ui/dialog';
import { stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import './how-to-play.css';
import html from './how-to-play.html?raw';

export function mountHowToPlay() {
  function open(): void {
    const body = stamp(html);
    for (const picture of body.querySelectorAll('img'))
      picture.src = imageUrl(drawLesson(picture.dataset.lesson ?? ''));
    showDialog(say('How to play'), body, 'large');
  }
  return { open };
}
