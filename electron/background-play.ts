import { app } from 'electron';
import { SECOND } from '../shared/basics/time';
import { viewTotals } from '../shared/game/view';
import { msg } from '../shared/text/phrase';
import type { GameHost } from './game-host';
import { notify } from './notify';
import type { Preferences } from './preferences';
import type { SaveStore } from './saves/save-store';
import { GameTray } from './tray';
import type { GameWindow } from './window';

interface Surroundings {
  host: GameHost;
  store: SaveStore;
  window: GameWindow;
  preferences: Preferences;
}

/** What goes on with or without a window: the tick, the tray, and the ways back into the game. */
export function startBackgroundPlay({ host, store, window, preferences }: Surroundings): void {
  const settings = () => preferences.current.settings;
  const open = () => window.open();
  const totals = () => viewTotals(host.current());
  const makeDonut = () => host.command({ place: 'kitchen', action: { type: 'click' } });
  const tray = new GameTray({ totals, open, makeDonut });

  let goldenDonuts = totals().career?.goldenDonuts ?? 0;
  let alerts = store.alerts;
  setInterval(() => {
    host.tick();
    // Trouble with the save is never left unseen in the tray.
    const fresh = store.alerts.find(({ id }) => !alerts.some((known) => known.id === id));
    if (fresh && !window.isFocused) notify(msg('Something has happened to your save'), fresh.text, open);
    alerts = store.alerts;

    const waiting = totals().career?.goldenDonuts ?? 0;
    if (waiting > goldenDonuts && settings().notifyOfGoldenDonuts && !window.isFocused) {
      notify(msg('A golden donut is waiting'), msg('Fred is keeping it warm for you.'), open);
    }
    goldenDonuts = waiting;
    tray.tick(waiting);
  }, SECOND);

  app.on('second-instance', open);
  app.on('activate', open);
  app.on('window-all-closed', () => {
    if (!settings().closeToTray) return app.quit();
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
