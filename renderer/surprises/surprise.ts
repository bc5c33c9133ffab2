import type { ItemId } from '../../shared/kitchen/content/items';
import type { KitchenEvent } from '../../shared/kitchen/events';
import type { Phrase } from '../../shared/text/phrase';
import type { Daylight } from '../art/kitchen/daylight';
import type { Vignette } from '../art/surprises/vignette';
import type { Sound } from '../audio/sound';
import type { SpotId, Voice } from './nooks';
import type { Outlook } from './outlook';

/** All that a surprise can depend on. */
export interface Moment extends Outlook {
  hour: number;
  minute: number;
  daylight: Daylight;
  /** The shop is on the Moon. */
  isAirless: boolean;
  isFredAsleep: boolean;
  /** Milliseconds since the player last pressed anything. */
  idleFor: number;
  /** Clicks on the donut since the last pause. */
  clicksRunning: number;
  /** The latest, in order, ending with the one being answered. */
  pokes: readonly SpotId[];
  owned: Partial<Record<ItemId, number>>;
}

type Entrance = 'pop' | 'rise' | 'fall';

/** What plays for a few seconds. `turn` counts how often it has played before. */
export interface Skit {
  /** Without one, the words come as a note, with this row's `icon`. */
  voice?: Voice;
  icon?: () => string;
  /** They take turns. */
  lines?: (moment: Moment) => readonly Phrase[];
  picture?: (moment: Moment, turn: number) => Vignette;
  entrance?: Entrance;
  /** The picture is beyond the glass, and has the window to itself but for the weather. */
  isOutside?: true;
  sound?: (turn: number) => Sound;
}

/** Answers a poke. Of the rows for a spot, the first that applies is played. */
export interface Poke extends Skit {
  spots: readonly SpotId[];
  /** Only at each so-manyth poke running. */
  every?: number;
  when?: (moment: Moment) => boolean;
}

/** Answers something that the player did in the Kitchen. */
export interface Reaction extends Skit {
  after: (event: KitchenEvent, moment: Moment) => boolean;
}

/** Is in the Kitchen, silently, for as long as it applies. */
export interface Sight {
  while: (moment: Moment) => boolean;
  picture: (moment: Moment) => Vignette;
  /** Beyond the glass, it keeps still, bobs, or goes from one side to the other. */
  outside?: 'still' | 'bobbing' | 'crossing';
}
