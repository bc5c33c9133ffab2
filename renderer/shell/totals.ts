import type { GameView, Totals } from '../../shared/game/view';
import { part, setAttribute, setShown, setText } from '../ui/dom';
import { setFigure } from '../ui/figure';
import { asFraction, showAmount } from '../ui/numbers';
import { say } from '../ui/say';
import { attachTip } from '../ui/tip';
import './totals.css';

export function mountTotals(root: HTMLElement): (view: GameView) => void {
  const item = (name: string) => part(root, `.totals__item--${name}`);
  const items = { donuts: item('donuts'), coins: item('coins'), level: item('level') };
  const donuts = part(items.donuts, '.totals__value');
  const coins = part(items.coins, '.totals__value');
  const level = part(items.level, '.totals__value');
  let latest: Totals | undefined;

  attachTip(
    items.donuts,
    () => ({
      title: say('Donuts'),
      lines: [
        say('The Kitchen bakes {rate} a second, even while the game is closed.', {
          rate: asFraction(latest?.donutsPerSecond ?? 0, 1),
        }),
      ],
    }),
    'bottom',
  );
  attachTip(
    items.coins,
    () => ({
      title: say('Coins'),
      lines: [
        say('Earned by shifts in the Café, which pay more with a bigger oven.'),
        say('Spent there and in the Town.'),
      ],
    }),
    'bottom',
  );
  attachTip(
    items.level,
    () => ({
      title: say('Town level'),
      lines: [
        say('Your buildings make prestige after every Café shift.'),
        say('Prestige raises the level, and each level speeds up the Kitchen.'),
      ],
    }),
    'bottom',
  );

  return ({ totals, screen }) => {
    latest = totals;
    // The Kitchen has its own count, and the name belongs to one element at a time.
    const countsHere = screen.place !== 'kitchen';
    setShown(items.donuts, countsHere);
    setAttribute(donuts, 'data-testid', countsHere ? 'donut-count' : null);
    if (countsHere) setFigure(donuts, showAmount(totals.donuts));
    setShown(items.coins, totals.career !== null);
    setShown(items.level, totals.career !== null);
    if (!totals.career) return;
    setText(coins, showAmount(totals.career.coins));
    setText(level, showAmount(totals.career.level));
  };
}
