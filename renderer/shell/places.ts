import type { Command } from '../../shared/game/commands';
import type { PlaceName } from '../../shared/game/content/places';
import type { GameEvent } from '../../shared/game/events';
import type { PlaceView } from '../../shared/game/view';
import { mountKitchen } from '../kitchen/kitchen';
import { attemptRequest } from '../ui/request';
import type { Host, Screen } from '../ui/screen';
import { sendCommand } from './send-command';

/** A place's screen, as the stage sees it: it is offered every view and event, and takes its own. */
export type PlaceScreen = Screen<PlaceView, GameEvent>;
type GoTo = Host<never>['goTo'];

/** The Kitchen comes with the page. The Café and the Town are loaded when first opened. */
export const MOUNTS: Record<PlaceName, (root: HTMLElement, goTo: GoTo) => Promise<PlaceScreen>> = {
  async kitchen(root, goTo) {
    const screen = mountKitchen(
      root,
      hostFor(goTo, (action) => ({ place: 'kitchen', action })),
    );
    return {
      ...screen,
      update: ({ place, view }) => place === 'kitchen' && screen.update(view),
      react: ({ place, event }) => place === 'kitchen' && screen.react(event),
    };
  },
  async cafe(root, goTo) {
    const { mountCafe } = await import('../cafe/cafe');
    const screen = mountCafe(
      root,
      hostFor(goTo, (action) => ({ place: 'cafe', action })),
    );
    return {
      ...screen,
      update: ({ place, view }) => place === 'cafe' && screen.update(view),
      react: ({ place, event }) => place === 'cafe' && screen.react(event),
    };
  },
  async town(root, goTo) {
    const { mountTown } = await import('../town/town');
    const screen = mountTown(
      root,
      hostFor(goTo, (action) => ({ place: 'town', action })),
    );
    return {
      ...screen,
      update: ({ place, view }) => place === 'town' && screen.update(view),
      react: ({ place, event }) => place === 'town' && screen.react(event),
    };
  },
};

function hostFor<Action>(goTo: GoTo, toCommand: (action: Action) => Command): Host<Action> {
  return {
    send: (action) => sendCommand(toCommand(action)),
    attempt: (action) => attemptRequest('command', toCommand(action)),
    goTo,
  };
}
