import { formatCount } from '../../../shared/basics/format';
import type { TownView } from '../../../shared/town/view';
import { part, setAttribute, setText, stamp } from '../../ui/dom';
import { setFigure } from '../../ui/figure';
import { showAmount } from '../../ui/numbers';
import { hangSigns } from '../pictures';
import { signed } from '../words';
import './standing.css';
import html from './standing.html?raw';

/** The town's prestige, and how far off the next level is. */
export function mountStanding(parent: HTMLElement): (view: TownView) => void {
  const root = parent.appendChild(hangSigns(stamp(html)));
  const find = (name: string) => part(root, `.standing__${name}`);
  return ({ prestige, prestigePerRound, nextLevel }) => {
    setFigure(find('prestige'), showAmount(prestige));
    setText(find('rate'), `${signed(prestigePerRound)} each round`);
    setAttribute(find('meter'), 'value', (nextLevel?.progress ?? 1).toFixed(3));
    if (!nextLevel) return setText(find('next'), 'The highest level there is');
    const wait = nextLevel.rounds === null ? '' : ` · ${formatCount(nextLevel.rounds, 'round')} to go`;
    setText(
      find('next'),
      `Level ${nextLevel.level} at ${showAmount(nextLevel.prestige, { round: 'up' })}${wait}`,
    );
  };
}
