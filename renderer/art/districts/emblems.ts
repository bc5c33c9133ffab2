import type { Family } from '../../../shared/town/content/building';
import { shrunk } from '../forms';
import { PAVINGS } from './paving';

const mosaicOf = (family: Family) => shrunk(PAVINGS[family].mosaic, 0, 0, 0.7);

/** For the medals of the districts' achievements, by what each counts. */
export const DISTRICTS_EMBLEMS = {
  districtSquares: mosaicOf('basic'),
  districtFamilies: mosaicOf('service'),
  districtTypes: mosaicOf('union-friendly'),
  strongestDistrict: mosaicOf('start-up'),
  weakestDistrict: mosaicOf('corporate'),
};
