import type { CafeView } from '../../../shared/cafe/view';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { spellsOf } from '../floor/dressing/dressing';
import { listCardsInForce } from './cards-in-force';
import './reminder.css';
import html from './reminder.html?raw';

/** Keeps a week's event and twists in view, with news of whichever spell began last. */
export function mountReminder(stage: HTMLElement): (view: CafeView) => void {
  const reminder = stage.appendChild(stamp(html));
  const news = part(reminder, '.reminder__news');
  let listed = '';
  let lastMinute: number | undefined;

  return ({ terms, shift }) => {
    const before = lastMinute;
    lastMinute = shift?.minute;
    setShown(reminder, terms !== null);
    if (!terms || !shift || shift.minute === before) return;

    const key = [terms.event, terms.twists].join();
    if (key !== listed)
      part(reminder, '.reminder__cards').replaceChildren(...listCardsInForce(terms, 'reminder'));
    listed = key;

    const spells = spellsOf(terms)
      .filter(({ from, until }) => shift.minute >= from && shift.minute < until)
      .sort((a, b) => b.from - a.from);
    setShown(news, spells.length > 0);
    setText(news, spells[0] ? say(spells[0].news) : '');
    for (const spell of spells.filter(({ from }) => before !== undefined && before < from)) {
      playSound(spell.sound);
      announce(say(spell.news));
    }
  };
}
