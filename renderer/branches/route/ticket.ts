import { STATIONS, type StationId } from '../../../shared/branches/content/stations';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import './ticket.css';
import html from './ticket.html?raw';
import type { StallView } from './words';

export interface Ticket {
  stall: StallView;
  place: number;
  isLast: boolean;
}

export interface Changes {
  remove: (station: StationId) => void;
  /** By so many places, later if positive. */
  move: (station: StationId, by: number) => void;
}

export function createTicket({ stall: { station } }: Ticket, { remove, move }: Changes): Row<Ticket> {
  const element = stamp(html);
  const { name } = STATIONS[station];
  const button = (kind: string, label: string, act: () => void) => {
    const found = part(element, `.ticket__button--${kind}`);
    found.ariaLabel = found.title = label;
    onPress(found, act);
    return found;
  };
  const earlier = button('earlier', say('Call earlier at {name}', { name }), () => move(station, -1));
  const later = button('later', say('Call later at {name}', { name }), () => move(station, 1));
  button('remove', say('Do not call at {name}', { name }), () => remove(station));
  setText(part(element, '.ticket__name'), say(name));

  return {
    element,
    update({ stall: { wareDoes: does, isBought }, place, isLast }) {
      setAttribute(element, 'data-spot', String(place));
      setText(part(element, '.ticket__number'), showAmount(place + 1));
      setText(
        part(element, '.ticket__ware'),
        isBought ? say('Aboard: {does}', { does }) : say('For sale: {does}', { does }),
      );
      setEnabled(earlier, place > 0);
      setEnabled(later, !isLast);
    },
  };
}
