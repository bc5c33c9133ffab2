import { app } from 'electron';
import { SECOND } from '../shared/basics/time';
import { countNotices } from '../shared/game/notices';
import type { ReadyItem } from '../shared/game/ready';
import { msg } from '../shared/text/phrase';
import type { GameHost } from './game-host';
import type { Languages } from './language';
import { Notifier } from './notifier';
import { notify } from './notify';
import type { Preferences } from './preferences';
import type { SaveStore } from './saves/save-store';
import { GameTray } from './tray';
import type { Windows } from './windows';

interface Surroundings {
  host: GameHost;
  store: SaveStore;
  windows: Windows;
  preferences: Preferences;
  languages: Languages;
}

/** What goes on with or without a window: the tick, the tray, notifications, and the ways back into the game. */
export function startBackgroundPlay({ host, store, windows, preferences, languages }: Surroundings): void {
  const open = () => windows.openGame();
  const tray = new GameTray({
    game: () => host.current(),
    open: (at?: ReadyItem) => windows.openGame(at),
    openCounterTop: () => windows.counterTop.open(),
    makeDonut: () => host.command({ place: 'kitchen', action: { type: 'click' } }),
  });
  languages.on('changed', () => tray.refresh());
  const notifier = new Notifier(preferences);
  // A window that is opening may not have the focus yet.
  notifier.seen(windows.game.isOpen ? countNotices(host.current()) : host.noticesAsSaved);

  function tellOfNews(counts: number[]): void {
    if (windows.haveFocus) return notifier.seen(counts);
    const notice = notifier.take(counts, Date.now());
    if (notice) notify(notice.title, notice.body, () => windows.openGame(notice.item(host.current().career)));
  }

  let alerts = store.alerts;
  setInterval(() => {
    const game = host.tick();
    // Trouble with the save is never left unseen in the tray.
    const fresh = store.alerts.find(({ id }) => !alerts.some((known) => known.id === id));
    if (fresh && !windows.game.isFocused)
      notify(msg('Something has happened to your save'), fresh.text, open);
    alerts = store.alerts;

    const counts = countNotices(game);
    tellOfNews(counts);
    tray.tick(counts.join());
  }, SECOND);
  // Like the tray, it lets the game's window come first.
  setTimeout(() => windows.counterTop.restore(), SECOND);

  app.on('second-instance', open);
  app.on('activate', open);
  app.on('window-all-closed', () => {
    if (!preferences.current.settings.closeToTray) return app.quit();
    host.save();
    tray.refresh();
    if (preferences.current.toldAboutTray) return;
    notify(
      msg('Still baking'),
      msg('The game plays on in the tray. Click its icon, or start it again, to come back.'),
      open,
    );
    preferences.change({ toldAboutTray: true });
  });
}
