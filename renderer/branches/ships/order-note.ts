import { GOODS } from '../../../shared/branches/content/goods';
import type { OrderView, ShipsView } from '../../../shared/branches/ships/view';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { itemUrl } from '../../ui/items';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip, type Tip } from '../../ui/tip';
import { act } from '../twists/act';
import { asChange, signOf } from '../twists/words';
import './order-note.css';
import html from './order-note.html?raw';
import { goodUrl } from './pictures';
import { cargoOf, loadOf, paybackOf } from './words';

export interface Posted {
  place: number;
  order: OrderView;
  view: ShipsView;
}

export function createOrderNote(first: Posted): Row<Posted> {
  const element = stamp(html);
  const send = part(element, '.order-note__send');
  const write = (selector: string, words: Phrase) => setText(part(element, selector), say(words));
  const writeChange = (selector: string, change: number) => {
    write(selector, asChange(change));
    setAttribute(part(element, selector), 'data-sign', signOf(change));
  };
  let latest = first;
  send.ariaKeyShortcuts = part(element, '.order-note__key').textContent = String(first.place + 1);
  onPress(send, () => act({ type: 'sendShip', order: first.place }));
  attachTip(element, () => tipFor(latest), 'left', { labelSuffices: true });

  return {
    element,
    update(posted) {
      latest = posted;
      const { order, view } = posted;
      const { toll, gain, gainAtPace, hours } = order;
      setPicture(part(element, '.order-note__good', HTMLImageElement), goodUrl(order.good));
      setPicture(part(element, '.order-note__machine', HTMLImageElement), itemUrl(order.producer));
      write('.order-note__cargo', cargoOf(order));
      write('.order-note__load', loadOf(order));
      write('.order-note__hours', msg('For {hours} h', { hours }));
      writeChange('.order-note__figure--toll', -toll);
      write('.order-note__lasting', gainAtPace === null ? msg('Then for good') : msg('At your pace'));
      writeChange('.order-note__figure--gain', gainAtPace ?? gain);
      write('.order-note__figure--payback', paybackOf(order).figure);
      setShown(part(element, '.order-note__wind'), order.good === view.wind);
      setAttribute(send, 'aria-label', say('Send for {cargo}', { cargo: cargoOf(order) }));
      setEnabled(send, view.freeBerths > 0);
    },
  };
}

function tipFor({ order, view }: Posted): Tip {
  const { name, line, every } = GOODS[order.good];
  return {
    title: say(name),
    lines: [
      say(asSentences(view.warehouse.find(({ good }) => good === order.good)?.does)),
      say(
        asSentences(
          paybackOf(order).meaning,
          every > 1 && msg('A part load is counted as its part of a whole one.'),
        ),
      ),
    ],
    aside: say(line),
  };
}
