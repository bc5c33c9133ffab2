import { LINKS } from '../../shared/game/content/links';
import { showDialog } from '../ui/dialog';
import { onPress, part, stamp } from '../ui/dom';
import { say } from '../ui/say';
import html from './developer.html?raw';
import howItIsMade from './how-it-is-made.html?raw';

export function openDeveloper(): void {
  const root = stamp(html);
  const link = (name: string) => part(root, `.developer__${name}`, HTMLAnchorElement);
  link('contact').href = LINKS.contact;
  link('github').href = LINKS.github;
  if (LINKS.portfolio) {
    link('portfolio').href = LINKS.portfolio;
  } else {
    onPress(link('portfolio'), (event) => {
      event.preventDefault();
      showDialog(say('How the game is made'), stamp(howItIsMade));
    });
  }
  showDialog(say('Developer'), root);
}
