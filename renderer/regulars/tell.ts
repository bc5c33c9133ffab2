import { CHARACTERS } from '../../shared/cafe/content/characters';
import type { RegularsEvent } from '../../shared/regulars/events';
import { playSound } from '../audio/audio';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { faceUrl } from './faces';
import { CHAPTER_READ, REQUEST_MET } from './sounds';

/** Tells the player what has happened, in sound and in words. */
export function tell(event: RegularsEvent): void {
  const { name } = CHARACTERS[event.who];
  if (event.type === 'chapterRead' || event.type === 'movedIn') {
    playSound(CHAPTER_READ);
  } else if (event.type === 'requestMet') {
    playSound(REQUEST_MET);
    showToast({
      text: event.chapterReady
        ? say('You have done what {name} asked, and there is a story to hear.', { name })
        : say('You have done what {name} asked. It will not be forgotten.', { name }),
      picture: faceUrl(event.who),
    });
  }
}
