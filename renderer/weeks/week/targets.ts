import { asList } from '../../../shared/text/phrase';
import { mountStars } from '../../cafe/parts/stars';
import { create } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import './targets.css';

/** The score for each star, under so many stars. Screen readers get it as one sentence. */
export function mountTargets(row: HTMLElement): (scores: number[]) => void {
  row.role = 'img';
  return whenChanged((scores: number[]) => {
    row.ariaLabel = say('Stars at {scores}', { scores: asList(scores, 'and') });
    row.replaceChildren(...scores.map((score, index) => createTarget(score, index + 1)));
  });
}

function createTarget(score: number, count: number): HTMLElement {
  const target = create('span', 'targets__target');
  mountStars(target.appendChild(create('span', 'stars--plate')))(count, count);
  target.append(showAmount(score));
  return target;
}
