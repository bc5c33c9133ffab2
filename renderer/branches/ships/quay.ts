import { GOODS, ORDERS } from '../../../shared/branches/content/goods';
import type { ShipsView } from '../../../shared/branches/ships/view';
import { drawQuayWall, drawShore, drawWaves } from '../../art/branches/twists/quay';
import { imageUrl } from '../../art/drawing';
import { part, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { lendDrawing, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { createBerth, type Berth } from './berth';
import { windUrl } from './pictures';
import './quay.css';
import html from './quay.html?raw';

export function mountQuay(root: HTMLElement): (view: ShipsView) => void {
  const element = root.appendChild(stamp(html));
  part(element, '.quay__shore', HTMLImageElement).src = imageUrl(drawShore());
  lendDrawing(element, '--waves', drawWaves());
  lendDrawing(element, '--wall', drawQuayWall());
  const showBerths = keyedList<Berth>(part(element, '.quay__berths'), ({ place }) => place, createBerth);

  return ({ wind, voyages, freeBerths }) => {
    setPicture(part(element, '.quay__wind-picture', HTMLImageElement), windUrl(wind));
    setText(
      part(element, '.quay__wind-good'),
      say('Loads of {good} are ×{factor} until Fred retires.', {
        good: GOODS[wind].name,
        factor: ORDERS.windFactor,
      }),
    );
    showBerths(
      Array.from({ length: voyages.length + freeBerths }, (_, place) => ({ place, voyage: voyages[place] })),
    );
  };
}
