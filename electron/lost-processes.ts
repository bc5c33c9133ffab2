import { app } from 'electron';
import type { Log } from './log';
import { RUNNER_NAME } from './sync/courier';

/** Logs and saves when one of Chromium's helper processes dies, and keeps that from ending the game. */
export function surviveLostProcesses(save: () => void, log: Log): void {
  app.on('child-process-gone', (_event, { type, name, reason, exitCode }) => {
    if (reason === 'clean-exit' || (reason === 'killed' && name === RUNNER_NAME)) return;
    log.error(`The ${type} process has gone: ${reason} (${exitCode})`);
    save();
    // At the third loss Chromium falls back to a plainer way of drawing, which cures a bad driver. With none left,
    // it aborts. So the limit is lifted once it draws in software; it reads the switch afresh at each loss.
    if (type === 'GPU' && !app.isHardwareAccelerationEnabled()) {
      app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
    }
  });
}
