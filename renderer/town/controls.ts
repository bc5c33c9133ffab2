import type { TownAction } from '../../shared/town/actions';
import type { Lot } from '../../shared/town/lots';
import type { Shell } from '../ui/screen';
import type { Mode } from './mode';

/** What a panel or a dialog may ask of the screen. */
export interface Controls extends Shell<TownAction> {
  /** The map's cursor goes to `lot`, or else to the building that the mode is about. */
  enter: (mode: Mode, lot?: Lot) => void;
  /** One step back, as Esc does. */
  cancel: () => void;
  /** Carries out the plan being previewed. */
  confirm: () => void;
  open: (dialog: 'shop' | 'workers' | 'friends' | 'naming') => void;
  /** Opens the shop, to choose what is to stand in this building's place. */
  replace: (id: number) => void;
  /** Puts this into the Find box. */
  find: (text: string) => void;
  /** Marks a lot on the map, as the pointer does. */
  point: (lot: Lot | null) => void;
  chooseWorker: (slot: number) => void;
  savePicture: () => void;
}
