import { asAmount } from '../../../shared/text/phrase';
import type { TownView } from '../../../shared/town/view';
import { signed } from '../../../shared/town/words/numbers';
import { part, setAttribute, setText, stamp } from '../../ui/dom';
import { setFigure } from '../../ui/figure';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { hangSigns } from '../pictures';
import './level-progress.css';
import html from './level-progress.html?raw';

/** The town's prestige, and how far off the next level is. */
export function mountLevelProgress(parent: HTMLElement): (view: TownView) => void {
  const root = parent.appendChild(hangSigns(stamp(html)));
  const find = (name: string) => part(root, `.level-progress__${name}`);
  return ({ prestige, prestigePerRound, nextLevel }) => {
    setFigure(find('prestige'), showAmount(prestige));
    setText(find('rate'), say('{prestige} each round', { prestige: signed(prestigePerRound) }));
    setAttribute(find('meter'), 'value', (nextLevel?.progress ?? 1).toFixed(3));
    setText(find('next'), describeNext(nextLevel));
  };
}

function describeNext(next: TownView['nextLevel']): string {
  if (!next) return say('The highest level there is');
  const { level, rounds } = next;
  const prestige = asAmount(next.prestige, { round: 'up' });
  return rounds === null
    ? say('Level {level} at {prestige}', { level, prestige })
    : say('Level {level} at {prestige} · {rounds, plural, one {# round} other {# rounds}} to go', {
        level,
        prestige,
        rounds,
      });
}
