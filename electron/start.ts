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
      const premises = await openPremises(folder, log);
      // Only now, so that main reads the rules and the save while the page loads, rather than before it.
      const { runGame } = await import('./run-game');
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
