import type { GameEvent } from '../../shared/game/events';
import type { Destination } from '../../shared/game/ready';
import type { Scenery } from '../../shared/game/scenery';
import type { RequestFor, ScreenName, ScreenRequest, ViewOf } from '../../shared/game/system-screens';
import type { Phrase } from '../../shared/text/phrase';
import type { DialogSize } from './dialog';

/** What the shell gives a system's screen. Commands go through `sendCommand`. */
interface ScreenTools<Name extends ScreenName> {
  /** What it was opened with. */
  request: RequestFor<Name>;
  /** Asks for the view of something else on this screen, such as an arrangement being tried out. */
  ask: (request: RequestFor<Name>) => void;
  close: () => void;
  /** Closes this screen, and leads the player elsewhere. */
  leadTo: (destination: Destination) => void;
  /** Opens another screen in this one's place, and comes back when the player closes that. */
  visit: (request: ScreenRequest) => void;
}

/** A system's own screen: a modal over a place, which follows the game while it is open. */
export interface SystemScreen<Name extends ScreenName> {
  title: Phrase;
  size: DialogSize;
  mount: (
    body: HTMLElement,
    tools: ScreenTools<Name>,
  ) => { update: (view: ViewOf<Name>, scenery: Scenery) => void; react?: (event: GameEvent) => void };
}
