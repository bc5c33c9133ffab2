import type { IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import type { GameHost } from './game-host';
import type { PageWindow } from './page-window';
import type { Preferences } from './preferences';
import type { SaveStore } from './saves/save-store';
import { sayAll } from './say';
import type { Subscription } from './subscription';
import type { Syncing } from './sync/start-sync';
import { upgradeAlerts } from './upgrade';

/** One of the game's own pages, as the gateway knows it. It outlives its window's closing. */
export interface Page {
  sent: (event: IpcMainEvent | IpcMainInvokeEvent) => boolean;
  subscription: Subscription;
}

interface Sources {
  host: GameHost;
  store: SaveStore;
  preferences: Preferences;
  sync: Syncing;
}

/** Gives a window a subscription of its own, which watches nothing until its page asks. */
export function connectPage(window: PageWindow, { host, store, preferences, sync }: Sources): Page {
  const subscription = host.subscribe((view, events) =>
    window.send({
      view: JSON.stringify(view),
      events,
      settings: preferences.current.settings,
      alerts: sayAll([...store.alerts, ...upgradeAlerts(), ...(sync.current?.alerts ?? [])]),
      sync: sync.current ? sayAll(sync.current.view) : null,
    }),
  );
  window.on('page-gone', () => host.watch(subscription, null));
  return { sent: (event) => window.sent(event), subscription };
}
