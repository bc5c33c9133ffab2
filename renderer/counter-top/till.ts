import type { Totals } from '../../shared/game/view';
import { asAmount } from '../../shared/text/phrase';
import { part, setText, stamp } from '../ui/dom';
import { setFigure } from '../ui/figure';
import { showAmount } from '../ui/numbers';
import { say } from '../ui/say';
import './till.css';
import html from './till.html?raw';

/** A rate that would be longer in the player's notation is written briefly. */
const LETTERS_A_LINE = 26;

/** The count and the rate. */
export function mountTill(root: HTMLElement): (totals: Totals) => void {
  const till = root.appendChild(stamp(html));
  const count = part(till, '.till__count');
  const rate = part(till, '.till__rate');

  return ({ donuts, donutsPerSecond }) => {
    const figure = showAmount(donuts);
    setFigure(count, figure);
    count.style.setProperty('--letters', String(figure.length));

    const sayRate = (brief: boolean) =>
      say('{donuts} a second', {
        donuts: asAmount(donutsPerSecond, { decimals: 1, round: 'nearest', brief }),
      });
    const inFull = sayRate(false);
    setText(rate, inFull.length > LETTERS_A_LINE ? sayRate(true) : inFull);
  };
}
