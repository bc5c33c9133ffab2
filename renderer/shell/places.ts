import type { Command } from '../../shared/game/commands';
import type { PlaceName } from '../../shared/game/content/places';
import type { GameEvent } from '../../shared/game/events';
import type { PlaceView } from '../../shared/game/view';
import { attemptRequest, request } from '../ui/request';
import type { Host, Screen } from '../ui/screen';

/** A place's screen, as the stage sees it: it is offered every view and event, and takes its own. */
export type PlaceScreen = Screen<PlaceView, GameEvent>;
type GoTo = Host<never>['goTo'];

// Only until all three screens have landed.
const entries = import.meta.glob<
  Record<string, (root: HTMLElement, host: Host<never>) => Screen<unknown, unknown>>
>(['../kitchen/kitchen.ts', '../cafe/cafe.ts', '../town/town.ts']);

export async function mountPlace(place: PlaceName, root: HTMLElement, goTo: GoTo): Promise<PlaceScreen> {
  const entry = await entries[`../${place}/${place}.ts`]?.();
  const mount = entry?.[{ kitchen: 'mountKitchen', cafe: 'mountCafe', town: 'mountTown' }[place]];
  const screen = mount?.(root, {
    send: (action) => void request('command', { place, action } as Command),
    attempt: (action) => attemptRequest('command', { place, action } as Command),
    goTo,
  });
  return {
    ...screen,
    update: ({ view }) => screen?.update(view),
    react: ({ event }) => screen?.react(event),
  };
}
