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
  const draw = keyedList<Pick<Resident, 'who' | 'happy'> & Lot>(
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
    const visit = mode.doing === 'visiting' ? mode.visit : null;
    // A postcard does not tell whose wishes are unmet.
    const residents = visit?.residents.map((one) => ({ ...one, happy: true })) ?? regulars?.residents ?? [];
    draw(
      residents.flatMap((resident) => {
        const home = (visit ?? view).buildings.find(({ id }) => id === resident.home);
        return home ? [{ ...resident, x: home.x, y: home.y }] : [];
      }),
    );
  };
}
