import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { Line } from '../../../shared/regulars/content/story';
import { fredsSitter } from '../../ui/fred';
import { createPicture, setPicture } from '../../ui/pictures';
import { portraitUrl } from '../faces';
import './actor.css';
import { castOf, isGuestOn, markOf, moodAt } from './blocking';

/** The portraits on a scene's stage. Returns how to set them for a line. */
export function mountActors(stage: HTMLElement, owner: CharacterId, lines: readonly Line[]) {
  const actors = castOf(owner, lines).map((who) => ({
    who,
    picture: stage.appendChild(createPicture(`actor actor--${markOf(who, owner, lines)}`)),
  }));
  return (at: number): void => {
    const speaker = lines[at]?.[0] ?? 'narrator';
    for (const { who, picture } of actors) {
      setPicture(picture, portraitUrl(who === 'fred' ? fredsSitter() : who, moodAt(who, lines, at)));
      picture.classList.toggle('actor--off', who !== owner && !isGuestOn(who, lines, at));
      picture.classList.toggle('actor--speaking', who === speaker);
      picture.classList.toggle('actor--listening', who !== speaker && speaker !== 'narrator');
    }
  };
}
