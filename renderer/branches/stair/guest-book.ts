import { HELPS } from '../../../shared/branches/content/helps';
import type { StairView } from '../../../shared/branches/stair/view';
import { ITEMS, type ProducerId } from '../../../shared/kitchen/content/items';
import { asPercent } from '../../kitchen/parts/wording';
import { part, setText, stamp } from '../../ui/dom';
import { itemUrl } from '../../ui/items';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './guest-book.css';
import html from './guest-book.html?raw';
import entryHtml from './guest-entry.html?raw';

interface Entry {
  machine: ProducerId;
  share: number;
  isHeld: boolean;
}

/** In the shop's order, on which some of the rules depend. */
export function mountGuestBook(root: HTMLElement): (view: StairView, held: ProducerId | null) => void {
  const element = root.appendChild(stamp(html));
  const showEntries = keyedList<Entry>(
    part(element, '.guest-book__entries'),
    ({ machine }) => machine,
    createEntry,
  );
  return ({ arrived, steps, plainShares }, held) => {
    const count = steps.length - arrived.length;
    setText(
      part(element, '.guest-book__expected'),
      count > 0
        ? say('{count, plural, one {# more kind is} other {# more kinds are}} expected, as the shop grows.', {
            count,
          })
        : '',
    );

    showEntries(
      arrived.map((machine) => ({ machine, share: plainShares[machine], isHeld: machine === held })),
    );
  };
}

function createEntry({ machine }: Entry): Row<Entry> {
  const element = stamp(entryHtml);
  part(element, '.guest-book__machine', HTMLImageElement).src = itemUrl(machine);
  setText(part(element, '.guest-book__name'), say(ITEMS[machine].plural));
  setText(part(element, '.guest-book__rule'), say(HELPS[machine].rule));
  return {
    element,
    update({ share, isHeld }) {
      setText(part(element, '.guest-book__share'), say(asPercent(share)));
      element.classList.toggle('guest-book__entry--held', isHeld);
    },
  };
}
