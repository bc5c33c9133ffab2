import type { Command } from '../../shared/game/commands';
import type { PlaceName } from '../../shared/game/content/places';
import type { GameEvent } from '../../shared/game/events';
import type { PlaceView } from '../../shared/game/view';
import { mountKitchen } from '../kitchen/kitchen';
import { attemptRequest } from '../ui/request';
import type { Shell, Screen } from '../ui/screen';
import { sendCommand } from '../ui/send-command';

/** A place's screen, as the stage sees it: it is offered every view and event, and takes its own. */
export type PlaceScreen = Screen<PlaceView, GameEvent>;
type Ways = Pick<Shell<never>, 'goTo' | 'openScreen'>;
type Views = { [Shown in PlaceView as Shown['place']]: Shown['view'] };
type Events = { [Told in GameEvent as Told['place']]: Told['event'] };
type Actions = { [Asked in Command as Asked['place']]: Asked['action'] };

type Mount<Place extends PlaceName> = (
  root: HTMLElement,
  shell: Shell<Actions[Place]>,
) => Screen<Views[Place], Events[Place]>;

/** The Kitchen comes with the page. The Café and the Town are loaded when first opened. */
const LOADERS: { [Place in PlaceName]: () => Promise<Mount<Place>> } = {
  kitchen: async () => mountKitchen,
  cafe: async () => (await import('../cafe/cafe')).mountCafe,
  town: async () => (await import('../town/town')).mountTown,
};

export async function mountPlace<Place extends PlaceName>(
  place: Place,
  root: HTMLElement,
  ways: Ways,
): Promise<PlaceScreen> {
  // The name of a place settles which view, event or action goes with it, but the compiler cannot follow that.
  const command = (action: Actions[Place]) => ({ place, action }) as Command;

  const mount = await LOADERS[place]();
  const screen = mount(root, {
    send: (action) => sendCommand(command(action)),
    attempt: (action) => attemptRequest('command', command(action)),
    ...ways,
  });
  return {
    ...screen,
    update: (shown, scenery) => shown.place === place && screen.update(shown.view as Views[Place], scenery),
    react: (told) => told.place === place && screen.react(told.event as Events[Place]),
  };
}
