import type { Resident } from '../../../shared/regulars/homes/residents';
import type { Lot } from '../../../shared/town/lots';
import { create } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { middleOf, putAt } from '../map/layout';
import type { Situation } from '../mode';
import { faceUrl } from '../../regulars/faces';
import './pin.css';

/** Each resident's face, over their home on the map. */
export function mountPins(layer: HTMLElement): (situation: Situation) => void {
  const draw = keyedList<Resident & Lot>(
    layer,
    ({ who, x, y }) => `${who} ${x} ${y}`,
    (first) => {
      const element = create('span', 'pin');
      element.append(createPicture('pin__face', faceUrl(first.who)));
      putAt(element, middleOf(first));
      return { element, update: ({ happy }) => void element.classList.toggle('pin--unhappy', !happy) };
    },
  );

  return ({ view, mode, regulars }) => {
    const residents = mode.doing === 'visiting' ? [] : (regulars?.residents ?? []);
    draw(
      residents.flatMap((resident) => {
        const home = view.buildings.find(({ id }) => id === resident.home);
        return home ? [{ ...resident, x: home.x, y: home.y }] : [];
      }),
    );
  };
}
