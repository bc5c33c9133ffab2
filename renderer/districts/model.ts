import type { DistrictsView } from '../../shared/districts/view';
import { districtName } from '../../shared/districts/words/names';
import type { Lot } from '../../shared/town/lots';
import { drawModel, modelArea, rimOf, spotOf } from '../art/districts/plan';
import { imageUrl } from '../art/drawing';
import { LOT } from '../art/town/projection';
import { edgeNames } from '../town/map/edge-names';
import { create } from '../ui/dom';
import { createPicture, setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import './model.css';
import { layOutDistricts } from './paved';

/** The town in miniature, with the chosen family standing up and its next step pointed out. The page says it all in words. */
export function mountModel(parent: HTMLElement): (view: DistrictsView) => void {
  const root = parent.appendChild(create('div', 'model artwork'));
  const picture = createPicture('model__picture');
  root.ariaHidden = 'true';
  let drawn = '';

  return ({ mapSize: size, surveyed, districts, chosen, steps, nextLot }) => {
    const actions = steps.map(({ action }) => action);
    const key = JSON.stringify([size, surveyed, districts, chosen, actions, nextLot]);
    if (key === drawn) return;
    drawn = key;

    const move = actions.find((action) => action.type === 'move');
    const mover = surveyed.find(({ id }) => id === move?.id);
    const toMan = surveyed.filter(({ id }) =>
      actions.some((action) => action.type === 'assign' && action.building === id),
    );
    const laidOut = layOutDistricts(districts, surveyed);
    const ringed = [...toMan, move ?? nextLot].filter((lot) => lot !== null);
    const arrow: [Lot, Lot] | null = move && mover ? [mover, move] : null;
    setPicture(
      picture,
      imageUrl(drawModel({ size, surveyed, districts: laidOut, standing: chosen, arrow, ringed })),
    );

    const area = modelArea(size);
    const label = (lot: Lot, text: string, modifier = '') => {
      const element = create('span', `model__label ${modifier}`, text);
      const [left, top] = spotOf(lot);
      element.style.left = `${((left - area.left) / area.width) * 100}%`;
      element.style.top = `${((top - area.top) / area.height) * 100}%`;
      return element;
    };
    root.style.setProperty('--shape', `${area.width / area.height}`);
    root.replaceChildren(
      picture,
      ...edgeNames(size, (1 + rimOf(size) / LOT) / 2).map((edge) => label(edge, edge.text)),
      ...laidOut
        .filter(({ family }) => family === chosen)
        .map((one) => label(one.heart, say(districtName(one)), 'model__label--district')),
    );
  };
}
