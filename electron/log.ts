import path from 'node:path';

export type Log = Pick<Console, 'info' | 'warn' | 'error'>;

/** logs/game.log beside the save. At 1 MB it is rolled over to game.old.log. It is never sent anywhere. */
export function openLog(folder: string): Log {
  let opened: Log | undefined;
  const file = () => (opened ??= loadLogger(folder));
  return {
    info: (...parts) => file().info(...parts),
    warn: (...parts) => file().warn(...parts),
    error: (...parts) => file().error(...parts),
  };
}

/** Loaded with the first line: it brings Node's HTTP stack with it, which the window should not wait for. */
function loadLogger(folder: string): Log {
  const logger: typeof import('electron-log/node') = require('electron-log/node');
  logger.transports.file.resolvePathFn = () => path.join(folder, 'logs', 'game.log');
  // The terminal that started the game may be long gone, and writing to it would throw.
  logger.transports.console.level = false;
  return logger;
}
