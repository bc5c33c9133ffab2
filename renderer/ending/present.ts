import type { CharacterId } from '../../shared/cafe/content/characters';
import { msgFor } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { drawPresent } from '../art/ending/presents';
import { create } from '../ui/dom';
import { createPicture } from '../ui/pictures';
import { say } from '../ui/say';
import './present.css';

/** Mabel's is a sign, whose words are laid over its picture so that they can be translated. */
export function createPresent(who: CharacterId): HTMLElement {
  const present = create('div', 'present');
  present.append(createPicture('present__picture', imageUrl(drawPresent(who))));
  if (who === 'granny')
    present.append(create('span', 'present__lettering', say(msgFor('sign on the door', 'Try Later'))));
  return present;
}
