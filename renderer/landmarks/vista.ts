import type { Standing } from '../../shared/landmarks/content/stages';
import { UNBUILT, WORKS } from '../../shared/landmarks/content/stories';
import { motionAllowed, part, setText, stamp } from '../ui/dom';
import { fredUrl } from '../ui/fred';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { portraitUrl } from './pictures';
import './vista.css';
import html from './vista.html?raw';

/** The chosen landmark at full size, and what Fred makes of it. */
export function mountVista(parent: HTMLElement) {
  const root = parent.appendChild(stamp(html));
  const picture = part(root, '.vista__picture', HTMLImageElement);
  setPicture(part(root, '.vista__fred', HTMLImageElement), fredUrl());
  return {
    update({ id, stage, lit }: Standing): void {
      setPicture(picture, portraitUrl({ id, stage, lit }));
      picture.classList.toggle('vista__picture--dark', stage > 0 && !lit);
      setText(part(root, '.vista__words'), say(stage ? WORKS[id][stage].line : UNBUILT[id]));
    },
    celebrate(): void {
      if (!motionAllowed()) return;
      picture.animate(
        { scale: ['1.06 0.6', '0.96 1.07', '1.02 0.98', '1'] },
        { duration: 800, easing: 'ease-out' },
      );
    },
  };
}
