import { app, powerMonitor } from 'electron';
import { SECOND } from '../shared/basics/time';
import { viewTotals } from '../shared/game/view';
import { GameHost } from './game-host';
import { serveRequests } from './ipc';
import type { Log } from './log';
import { installMenu } from './menu';
import { notify } from './notify';
import { Preferences } from './preferences';
import { requestHandlers } from './requests';
import { SaveStore } from './saves/save-store';
import { writeJson, type WriteJson } from './saves/write-json';
import { lockDown } from './security';
import { claimFolder } from './single-instance';
import { applySettings, startedAtLogin } from './system-settings';
import { GameTray } from './tray';
import { GameWindow } from './window';

/** Wires the game to its window, tray, store and clock. */
export function runGame(folder: string, log: Log): void {
  const writeIfOurs: WriteJson = (file, data) => {
    if (claimFolder(folder)) writeJson(file, data);
  };
  const preferences = new Preferences(folder, writeIfOurs, log);
  const settings = () => preferences.current.settings;
  const store = new SaveStore(folder, writeIfOurs, log);
  const save = () => host.save();
  const window = new GameWindow({ preferences, log, onPageGone: () => host.watch(null), onSessionEnd: save });
  const open = () => window.open();

  // Windows shows notifications only for the id that the installer registered.
  if (process.platform === 'win32') app.setAppUserModelId('game.donut-maker-clicker');
  lockDown();
  installMenu();
  applySettings({ theme: settings().theme });
  // First, so that the page loads while the save is read.
  if (!startedAtLogin()) open();

  const host = new GameHost({
    now: () => Date.now(),
    store,
    log,
    show: (view, events) => window.send({ view, events, settings: settings(), alerts: store.alerts }),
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
  powerMonitor.on('suspend', save);
  powerMonitor.on('shutdown', save);
  log.info(`Started ${app.getVersion()} on Electron ${process.versions.electron}`);
}
