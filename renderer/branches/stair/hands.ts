import type { ProducerId } from '../../../shared/kitchen/content/items';

/** What the stair's blocks can do with a machine. A step of `null` is the hall. */
export interface Hands {
  /** Picks up the machine there, or puts down the one that is held. */
  press: (machine: ProducerId | null, step: number | null) => void;
  move: (machine: ProducerId, step: number | null) => void;
  /** By step and not by machine, since a quick key can come before the view of the last one. */
  swap: (from: number, to: number) => void;
  /** Puts everyone in the hall on an empty step. */
  fill: () => void;
}
