import type { TownAction } from '../../shared/town/actions';
import type { Shell } from '../ui/screen';
import type { Mode } from './mode';

/** What a panel or a dialog may ask of the screen. */
export interface Controls extends Shell<TownAction> {
  enter: (mode: Mode) => void;
  /** One step back, as Esc does. */
  cancel: () => void;
  /** Carries out the plan being previewed. */
  confirm: () => void;
  open: (dialog: 'shop' | 'workers' | 'friends' | 'naming') => void;
  chooseWorker: (slot: number) => void;
  savePicture: () => void;
}
