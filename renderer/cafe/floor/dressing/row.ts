import type { CafeEvent } from '../../../../shared/cafe/events';
import type { Phrase } from '../../../../shared/text/phrase';
import type { Trappings } from '../../../art/cafe/trappings';
import type { Sound } from '../../../audio/sound';
import type { Figure } from '../figures';
import type { Marks } from '../marks';
import type { Scene } from '../scene';

/** How a twist, an event or a tier is seen and heard during a shift. */
export interface Dressing extends Trappings {
  /** Things that people walk in front of and behind. */
  figures?: (marks: Marks, scene: Scene) => Figure[];
  /** Painted each frame, over the people and under the orders. */
  live?: (marks: Marks, scene: Scene) => void;
  /** Heard with an event's own sound. */
  sounds?: Partial<Record<CafeEvent['type'], Sound>>;
  /** For a rule that holds for part of the day: what is said while it does, and heard as it begins. */
  spell?: { news: Phrase; sound: Sound };
}
