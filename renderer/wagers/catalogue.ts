import { SHED_BULKS } from '../../shared/wagers/content/shed';
import type { OfferView, ShedView } from '../../shared/wagers/view';
import { create, onPress, part, setAttribute, stamp } from '../ui/dom';
import { keyedList } from '../ui/keyed-list';
import { say } from '../ui/say';
import './catalogue.css';
import html from './catalogue.html?raw';
import { createCatalogueRow } from './catalogue-row';

export type ChooseBulk = (bulk: (typeof SHED_BULKS)[number]) => void;

/** What can be added to the list. It shows every figure, and marks nothing best. */
export function mountCatalogue(root: HTMLElement, chooseBulk: ChooseBulk): (shed: ShedView) => void {
  const element = root.appendChild(stamp(html));
  const showRows = keyedList<OfferView & { closed: boolean }>(
    part(element, '.catalogue__rows'),
    ({ item }) => item,
    createCatalogueRow,
  );
  const buttons = SHED_BULKS.map((bulk) => {
    const button = create('button', 'button button--small', say('×{bulk}', { bulk }));
    button.type = 'button';
    setAttribute(button, 'aria-pressed', bulk === SHED_BULKS[0]);
    onPress(button, () => {
      for (const other of buttons) setAttribute(other, 'aria-pressed', other === button);
      chooseBulk(bulk);
    });
    return button;
  });
  part(element, '.catalogue__bulks').append(...buttons);

  return ({ offers, phase }) => showRows(offers.map((offer) => ({ ...offer, closed: phase === 'won' })));
}
