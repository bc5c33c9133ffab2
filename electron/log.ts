import electronLog from 'electron-log/node';
import path from 'node:path';

export type Log = Pick<Console, 'info' | 'warn' | 'error'>;

/** logs/game.log beside the save. At 1 MB it is rolled over to game.old.log. It is never sent anywhere. */
export function openLog(folder: string): Log {
  electronLog.transports.file.resolvePathFn = () => path.join(folder, 'logs', 'game.log');
  // The terminal that started the game may be long gone, and writing to it would throw.
  electronLog.transports.console.level = false;
  return electronLog;
}
