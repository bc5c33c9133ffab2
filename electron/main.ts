import { app, dialog } from 'electron';
import { openLog } from './log';
import { runGame } from './run-game';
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
    .then(() => runGame(folder, log))
    .catch((error: unknown) => {
      log.error('The game could not start:', error);
      dialog.showErrorBox(
        `${app.name} could not start`,
        `Your save is untouched, in ${folder}.\n\n${String(error)}`,
      );
      app.exit(1);
    });
}
