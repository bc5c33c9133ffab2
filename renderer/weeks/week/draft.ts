import { TWISTS } from '../../../shared/cafe/content/twists';
import { HAND } from '../../../shared/weeks/content/tuning';
import type { CardView, DraftView } from '../../../shared/weeks/views/week';
import { mountStars } from '../../cafe/parts/stars';
import { showDialog } from '../../ui/dialog';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { act } from '../act';
import { faceUrl, managerUrl } from '../parts/pictures';
import { createReckoning } from '../parts/reckoning';
import { createClauses } from '../parts/rules';
import './draft.css';
import { createPairings } from './pairings';
import html from './twist-card.html?raw';

/** The day's hand of twists. */
export function mountDraft(root: HTMLElement): (draft: DraftView | null) => void {
  const hand = root.appendChild(create('ul', 'draft'));
  const show = keyedList<CardView>(hand, ({ twist }) => twist, createCard);
  return (draft) => {
    setShown(hand, draft !== null);
    if (!draft) return;
    hand.classList.toggle('draft--crowded', draft.cards.length > HAND.usual);
    show(draft.cards);
  };
}

function createCard(first: CardView): Row<CardView> {
  const { twist } = first;
  const { name } = TWISTS[twist];
  const element = stamp(html);
  const take = part(element, '.twist-card__take');
  const why = part(element, '.twist-card__why');
  const words = part(element, '.twist-card__words');
  const showStars = mountStars(part(element, '.twist-card__stars'));
  const showPairings = whenChanged((pairings: CardView['pairings']) =>
    part(element, '.pairings').replaceChildren(...createPairings(pairings)),
  );
  let latest = first;

  part(element, '.twist-card__face', HTMLImageElement).src = faceUrl(twist);
  part(element, '.twist-card__manager', HTMLImageElement).src = managerUrl();
  part(element, '.twist-card__clauses').append(...createClauses(twist));
  setText(part(element, '.twist-card__name'), say(name));
  take.ariaLabel = say('Take {twist}', { twist: name });
  take.ariaDescribedByElements = [words];
  onPress(take, () => act({ type: 'takeTwist', twist }));
  onPress(why, () => explain(latest));

  return {
    element,
    update(card) {
      const { pairings, manager } = (latest = card);
      showPairings(pairings);
      setShown(why, manager !== null);
      if (!manager) return;
      showStars(manager.stars, manager.needed.length);
      setAttribute(why, 'aria-label', say('Why? {earnings}', { earnings: describeEarnings(card) }));
    },
  };
}

function describeEarnings({ twist, manager }: CardView): string {
  return say(
    'With {twist}, Marzipan would earn {stars, plural, =0 {no star} one {# star} other {# stars}}.',
    {
      twist: TWISTS[twist].name,
      stars: manager?.stars ?? 0,
    },
  );
}

function explain(card: CardView): void {
  if (!card.manager) return;
  const body = create('div', 'stack draft__sums');
  body.append(create('strong', '', describeEarnings(card)), ...createReckoning(card.manager));
  showDialog(say('Marzipan’s sums'), body);
}
