import type { GameEvent } from '../../shared/game/events';
import type { Destination } from '../../shared/game/ready';
import type { Scenery } from '../../shared/game/scenery';
import type {
  OpenScreen,
  RequestFor,
  ScreenName,
  ScreenRequest,
  ViewOf,
} from '../../shared/game/system-screens';
import { create } from '../ui/dom';
import { liveDialog } from '../ui/live-dialog';
import { request } from '../ui/request';
import { say } from '../ui/say';
import type { SystemScreen } from '../ui/system-screen';

/** Each is loaded when first opened. */
const LOADERS: { [Name in ScreenName]: () => Promise<SystemScreen<Name>> } = {
  stats: async () => (await import('../kitchen/office/stats')).STATS_SCREEN,
  recipeBook: async () => (await import('../recipes/book/book')).BOOK_SCREEN,
  shopWindow: async () => (await import('../recipes/window/shop-window')).SHOP_WINDOW_SCREEN,
  special: async () => (await import('../recipes/special/special')).SPECIAL_SCREEN,
  splitDonut: async () => (await import('../kitchen/halves/halves')).SPLIT_DONUT_SCREEN,
  regulars: async () => (await import('../regulars/regulars')).REGULARS_SCREEN,
  wagers: async () => (await import('../wagers/wagers')).WAGERS_SCREEN,
  districts: async () => (await import('../districts/districts')).DISTRICTS_SCREEN,
  weeks: async () => (await import('../weeks/weeks')).WEEKS_SCREEN,
  commissions: async () => (await import('../commissions/commissions')).COMMISSIONS_SCREEN,
  landmarks: async () => (await import('../landmarks/landmarks')).LANDMARKS_SCREEN,
  branches: async () => (await import('../branches/map/map')).MAP_SCREEN,
  rosettes: async () => (await import('../branches/rosettes/rosettes')).ROSETTES_SCREEN,
  ships: async () => (await import('../branches/ships/ships')).SHIPS_SCREEN,
  stair: async () => (await import('../branches/stair/stair')).STAIR_SCREEN,
  route: async () => (await import('../branches/route/route')).ROUTE_SCREEN,
  heirlooms: async () => (await import('../branches/heirlooms/heirlooms')).HEIRLOOMS_SCREEN,
  ending: async () => (await import('../ending/ending')).ENDING_SCREEN,
};

interface Showing {
  update: (opened: OpenScreen, scenery: Scenery) => void;
  react: (event: GameEvent) => void;
  close: () => void;
}

/** Keeps at most one system's screen open, and tells main which. */
export function mountSystemScreens(leadTo: (destination: Destination) => void) {
  let showing: Showing | undefined;

  async function open<Name extends ScreenName>(
    first: RequestFor<Name> & { screen: Name },
    backTo?: ScreenRequest,
  ): Promise<void> {
    const name: Name = first.screen;
    const { title, size, mount } = await LOADERS[name]();
    const ask = (next: RequestFor<Name>) => void request('openScreen', next);
    let react: Showing['react'] | undefined;
    showing?.close();

    const dialog = liveDialog<[ViewOf<Name>, Scenery]>(
      { title: say(title), body: create('div', ''), size },
      (body, close) => {
        const screen = mount(body, {
          request: first,
          ask,
          close,
          visit: (other) => void open(other, first),
          leadTo(destination) {
            backTo = undefined;
            close();
            leadTo(destination);
          },
        });
        react = screen.react;
        return (shown) => screen.update(...shown);
      },
    );
    const mine: Showing = {
      update({ screen, view }, scenery) {
        if (screen !== name) return;
        if (view) dialog.update([view as ViewOf<Name>, scenery]);
        else dialog.close();
      },
      react: (event) => react?.(event),
      close: dialog.close,
    };
    showing = mine;
    dialog.element.addEventListener('close', () => {
      if (showing !== mine) return;
      showing = undefined;
      if (backTo) void open(backTo);
      else void request('openScreen', null);
    });
    ask(first);
  }

  return {
    open,
    /** Without going back to the screen that it was opened from. */
    close(): void {
      showing?.close();
      showing = undefined;
      void request('openScreen', null);
    },
    update: (opened: OpenScreen | null, scenery: Scenery) => opened && showing?.update(opened, scenery),
    react: (event: GameEvent) => showing?.react(event),
  };
}
