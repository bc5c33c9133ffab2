import { shrunk } from '../forms';
import { PROPS } from './props';

const fromProp = (shapes: string) => `<g stroke-width="5">${shrunk(shapes, 0, 10, 0.24)}</g>`;

export const WAGERS_EMBLEMS = {
  wagersWon: fromProp(PROPS['small-oven']),
  wagerMedals: fromProp(PROPS.pyramid),
  comebacks: fromProp(PROPS['no-going-back']),
  shortList: fromProp(PROPS['the-van']),
};
