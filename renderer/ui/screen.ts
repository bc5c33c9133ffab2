import type { Outcome } from '../../shared/bridge';
import type { PlaceName } from '../../shared/game/content/places';
import type { Scenery } from '../../shared/game/scenery';
import type { ScreenRequest } from '../../shared/game/system-screens';

/** What the shell gives a place's screen. */
export interface Shell<Action> {
  /** Sends an action. If the rules refuse it, the player sees why in a toast. */
  send: (action: Action) => void;
  /** Sends an action and leaves a refusal to the caller. The new view still comes through `update`. */
  attempt: (action: Action) => Promise<Outcome>;
  goTo: (place: PlaceName) => void;
  /** Opens a system's own screen over the place. */
  openScreen: (request: ScreenRequest) => void;
}

/** What a place's screen gives the shell. Nothing here is called while another place is showing. */
export interface Screen<View, Event> {
  /** Draws the latest view: at least once a second, and once a frame while views come faster. */
  update: (view: View, scenery: Scenery) => void;
  /** Answers a one-off event with sound or motion, after the view that came with it is drawn. */
  react: (event: Event) => void;
  /** A step of idle motion, twice a second. It stops when the page is hidden, and under reduced motion. */
  beat?: (count: number) => void;
  /** The player has opened this place, and the keyboard may go straight to its main control. */
  takeFocus?: () => void;
  /** The player is changing tab, and the screen is about to be taken off the page. */
  leave?: () => void;
}
