import { app, powerMonitor } from 'electron';
import { SECOND } from '../shared/basics/time';
import { viewTotals } from '../shared/game/view';
import { GameHost } from './game-host';
import { serveRequests } from './ipc';
import { notify } from './notify';
import type { Premises } from './premises';
import { requestHandlers } from './requests';
import { SaveStore } from './saves/save-store';
import { sayAll } from './say';
import { keepHeapSmall } from './switches';
import { GameTray } from './tray';

/** Wires the game to its window, tray, store and clock. */
export function runGame({ folder, log, writeJson, preferences, window }: Premises): void {
  const settings = () => preferences.current.settings;
  const store = new SaveStore(folder, writeJson, log);
  const save = () => host.save();
  const open = () => window.open();
  window.on('page-gone', () => host.watch(null));
  window.on('session-end', save);

  const host = new GameHost({
    now: () => Date.now(),
    store,
    log,
    show: (view, events) =>
      window.send({ view: JSON.stringify(view), events, settings: settings(), alerts: sayAll(store.alerts) }),
  });
  serveRequests(requestHandlers(host, store, preferences), (event) => window.sent(event), log);
  // Trouble with the save is never left unseen in the tray.
  if (store.alerts.length > 0) open();

  const totals = () => viewTotals(host.current());
  const tray = new GameTray({
    totals,
    notation: () => settings().notation,
    open,
    makeDonut: () => host.command({ place: 'kitchen', action: { type: 'click' } }),
  });

  let goldenDonuts = totals().career?.goldenDonuts ?? 0;
  setInterval(() => {
    host.tick();
    const waiting = totals().career?.goldenDonuts ?? 0;
    if (waiting > goldenDonuts && settings().notifyOfGoldenDonuts && !window.isFocused) {
      notify('A golden donut is waiting', 'Fred is keeping it warm for you.', open);
    }
    goldenDonuts = waiting;
    tray.tick(waiting);
  }, SECOND);

  app.on('second-instance', open);
  app.on('activate', open);
  app.on('window-all-closed', () => {
    if (!settings().closeToTray) return app.quit();
    save();
    tray.refresh();
    if (preferences.current.toldAboutTray) return;
    notify(
      'Still baking',
      'The game plays on in the tray. Click its icon, or start it again, to come back.',
      open,
    );
    preferences.change({ toldAboutTray: true });
  });
  // Electron turns SIGTERM and SIGINT into a quit, so this covers them too.
  app.on('will-quit', save);
  // None of this is worth holding up the first frame for.
  setTimeout(() => {
    powerMonitor.on('suspend', save);
    powerMonitor.on('shutdown', save);
    keepHeapSmall();
    log.info(`Started ${app.getVersion()} on Electron ${process.versions.electron}`);
  }, SECOND);
}
