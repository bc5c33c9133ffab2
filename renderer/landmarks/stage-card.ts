import { PRICES, type Stage, type Standing } from '../../shared/landmarks/content/stages';
import { WORKS } from '../../shared/landmarks/content/stories';
import { describePower } from '../../shared/landmarks/words/rules';
import { msg, msgFor, type Phrase } from '../../shared/text/phrase';
import { part, setAttribute, setText, stamp } from '../ui/dom';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { landmarkUrl, planUrl } from './pictures';
import './stage-card.css';
import html from './stage-card.html?raw';

export function createStageCard(stage: Stage) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.stage-card__${name}`);
  return {
    element,
    update({ id, stage: height }: Standing): void {
      const isBuilt = stage <= height;
      element.classList.toggle('stage-card--built', isBuilt);
      setAttribute(element, 'aria-current', stage === height ? 'step' : null);
      setPicture(
        part(element, '.stage-card__picture', HTMLImageElement),
        isBuilt ? landmarkUrl({ id, stage, lit: false }) : planUrl(id, stage),
      );
      setText(find('name'), say(WORKS[id][stage].name));
      setText(find('power'), say(describePower(id, stage)));
      setText(
        find('price'),
        say(isBuilt ? msgFor('a landmark’s stage', 'Built') : describePrice(PRICES[id][stage])),
      );
    },
  };
}

function describePrice(coins: number): Phrase {
  return coins === 0
    ? msg('Fred’s present')
    : msg('{coins, plural, one {# coin} other {# coins}}', { coins });
}
