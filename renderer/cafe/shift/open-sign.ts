import { nameOfItem, type MenuItem } from '../../../shared/cafe/content/menu-items';
import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { TIERS } from '../../../shared/cafe/content/tiers';
import { TWISTS } from '../../../shared/cafe/content/twists';
import type { Terms } from '../../../shared/cafe/terms';
import type { CafeView } from '../../../shared/cafe/view';
import { asTimeOfDay, asList, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { WEEKDAYS } from '../../../shared/weeks/content/weekdays';
import { announce } from '../../ui/announce';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { dishUrl } from '../parts/dishes';
import { listCardsInForce } from './cards-in-force';
import './open-sign.css';
import html from './open-sign.html?raw';

export function mountOpenSign(stage: HTMLElement): (view: CafeView) => void {
  const sign = stage.appendChild(stamp(html));

  return ({ hours, terms, special, shift }) => {
    const wasHidden = sign.hidden;
    setShown(sign, Boolean(shift?.showsSign && !shift.paused));
    if (!shift || sign.hidden || !wasHidden) return;

    const times = { opening: asTimeOfDay(hours.opening), closing: asTimeOfDay(hours.closing) };
    setText(part(sign, '.open-sign__hours'), say(msgFor('opening hours', '{opening} to {closing}', times)));
    setShown(part(sign, '.open-sign__keys'), shift.teaches);
    showWeek(part(sign, '.open-sign__week'), terms);
    showDish(part(sign, '.open-sign__new-dish'), shift.newDish, (dish) => msg('New today: {dish}', { dish }));
    showDish(part(sign, '.open-sign__special'), special, (dish) => msg('Today’s special: {dish}', { dish }));
  };
}

function showWeek(lines: HTMLElement, terms: Terms | null): void {
  setShown(lines, terms !== null);
  if (!terms) return;
  const { weekday, tier, event, twists } = terms;
  const heading = msg('{weekday}, tier {tier}: {name}', {
    weekday: WEEKDAYS[weekday] ?? '',
    tier,
    name: TIERS[tier - 1]?.name ?? '',
  });
  setText(part(lines, '.open-sign__weekday'), say(heading));
  part(lines, '.open-sign__cards').replaceChildren(...listCardsInForce(terms, 'open-sign'));
  const cards = asList(
    [DAY_EVENTS[event], ...twists.map((twist) => TWISTS[twist])].map(({ name }) => name),
    'and',
  );
  announce(say('{heading}. In force: {cards}', { heading, cards }));
}

function showDish(line: HTMLElement, item: MenuItem | null, introduce: (name: Phrase) => Phrase): void {
  setShown(line, item !== null);
  if (!item) return;
  setPicture(part(line, '.open-sign__dish', HTMLImageElement), dishUrl(item));
  setText(part(line, '.open-sign__dish-name'), say(introduce(nameOfItem(item))));
}
