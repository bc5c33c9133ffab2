import { GOODS } from '../../../shared/branches/content/goods';
import type { ShipsView } from '../../../shared/branches/ships/view';
import { CRATES_DRAWN } from '../../art/branches/twists/goods';
import { part, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import bayHtml from './bay.html?raw';
import { goodUrl, stackUrl } from './pictures';
import './warehouse.css';
import html from './warehouse.html?raw';

type Bay = ShipsView['warehouse'][number];

export function mountWarehouse(root: HTMLElement): (view: ShipsView) => void {
  const element = root.appendChild(stamp(html));
  const showBays = keyedList<Bay>(part(element, '.warehouse__bays'), ({ good }) => good, createBay);
  const roving = roveAmong(element, '.warehouse__bay');
  return ({ warehouse }) => {
    showBays(warehouse);
    roving.refresh();
  };
}

function createBay(first: Bay): Row<Bay> {
  const element = stamp(bayHtml);
  const { name, line, most } = GOODS[first.good];
  // One crate shows as one, and only a full bay looks full.
  const drawn = (crates: number) =>
    crates >= most ? CRATES_DRAWN : Math.ceil((crates / most) * (CRATES_DRAWN - 1));
  part(element, '.warehouse__good', HTMLImageElement).src = goodUrl(first.good);
  setText(part(element, '.warehouse__name'), say(name));
  attachTip(element, () => ({ title: say(name), lines: [say(first.does)], aside: say(line) }));

  return {
    element,
    update({ good, crates, coming }) {
      const stack = stackUrl(good, drawn(crates), drawn(crates + coming));
      setPicture(part(element, '.warehouse__stack', HTMLImageElement), stack);
      setText(part(element, '.warehouse__count'), say('{crates} of {most}', { crates, most }));
      setText(part(element, '.warehouse__coming'), coming > 0 ? say('+{count}', { count: coming }) : '');
      element.classList.toggle('warehouse__bay--full', crates >= most);
    },
  };
}
