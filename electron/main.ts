import { app, dialog } from 'electron';
import { openLog } from './log';
import { runGame } from './run-game';

if (app.requestSingleInstanceLock()) {
  const folder = app.getPath('userData');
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
} else {
  // Not `quit`, which would still run the ready and quit handlers, and write over the first instance's save.
  app.exit();
}
