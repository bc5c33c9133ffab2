import { app, dialog } from 'electron';
import { openLog } from './log';
import { openPremises } from './premises';
import { claimFolder } from './single-instance';
import { setSwitches } from './switches';

const folder = app.getPath('userData');

if (claimFolder(folder)) {
  setSwitches();
  const log = openLog(folder);
  // Left unhandled, either would stop the tick behind an error box.
  process.on('uncaughtException', (error) => log.error('Uncaught:', error));
  process.on('unhandledRejection', (error) => log.error('Unhandled:', error));

  app
    .whenReady()
    .then(async () => {
      const premises = openPremises(folder, log);
      // The rules and then the save are read at the two moments when the loading page needs nothing of main.
      const started = premises.window.reaches('page-started');
      await premises.window.reaches('page-arrived');
      const { runGame } = await import('./run-game');
      await started;
      runGame(premises);
    })
    .catch((error: unknown) => {
      log.error('The game could not start:', error);
      dialog.showErrorBox(
        `${app.name} could not start`,
        `Your save is untouched, in ${folder}.\n\n${String(error)}`,
      );
      app.exit(1);
    });
}
