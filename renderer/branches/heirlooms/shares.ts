import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import type { HallView, OfferedView } from '../../../shared/branches/heirlooms/view';
import { ITEMS, type ProducerId } from '../../../shared/kitchen/content/items';
import { asPercentFigure } from '../../kitchen/parts/wording';
import { part, setAttribute, setText, stamp } from '../../ui/dom';
import { itemUrl } from '../../ui/items';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { signOf } from '../twists/words';
import rowHtml from './share.html?raw';
import './shares.css';
import html from './shares.html?raw';

interface Share {
  producer: ProducerId;
  now: number;
  tried: number;
  /** The share that fills a bar. */
  scale: number;
}

/** Each kind's share of production, and what the heirloom being considered would make of it. */
export function mountShares(root: HTMLElement): (view: HallView, considered?: OfferedView) => void {
  const element = root.appendChild(stamp(html));
  const showRows = keyedList<Share>(part(element, '.shares__list'), ({ producer }) => producer, createShare);
  return (view, considered) => {
    // Of every card's, so that the bars keep their lengths from one card to the next.
    const scale = Math.max(0.01, ...[view, ...view.offer].flatMap(({ shares }) => Object.values(shares)));
    const { shares } = considered ?? view;
    showRows(
      view.arrived.map((producer) => ({
        producer,
        now: view.shares[producer],
        tried: shares[producer],
        scale,
      })),
    );
    setText(
      part(element, '.shares__note'),
      considered
        ? say('With {heirloom}', { heirloom: HEIRLOOMS[considered.id].name })
        : say('As the hall stands'),
    );
  };
}

function createShare({ producer }: Share): Row<Share> {
  const element = stamp(rowHtml);
  part(element, '.shares__machine', HTMLImageElement).src = itemUrl(producer);
  setText(part(element, '.shares__name'), say(ITEMS[producer].plural));
  return {
    element,
    update({ now, tried, scale }) {
      const width = (share: number) => `${Math.round((100 * share) / scale)}%`;
      element.style.setProperty('--kept', width(Math.min(now, tried)));
      element.style.setProperty('--changed', width(Math.max(now, tried)));
      setAttribute(element, 'data-sign', signOf(tried - now));
      setText(part(element, '.shares__figure'), say('{percent}%', { percent: asPercentFigure(tried) }));
    },
  };
}
