import logger from 'electron-log/node';
import path from 'node:path';

export type Log = Pick<Console, 'info' | 'warn' | 'error'>;

/** logs/game.log beside the save. At 1 MB it is rolled over to game.old.log. It is never sent anywhere. */
export function openLog(folder: string): Log {
  logger.transports.file.resolvePathFn = () => path.join(folder, 'logs', 'game.log');
  // The terminal that started the game may be long gone, and writing to it would throw.
  logger.transports.console.level = false;
  return logger;
}

/** Left unhandled, either would stop the tick behind an error box. */
export function logStrayErrors(log: Log): void {
  process.on('uncaughtException', (error) => log.error('Uncaught:', error));
  process.on('unhandledRejection', (error) => log.error('Unhandled:', error));
}
