import { app } from 'electron';
import { spawn } from 'node:child_process';
import { IN_TRAY_FLAG } from './login/login-item';

/** Quits, and then starts whatever is installed in the game's place, with a window. */
export function restart(): void {
  const args = process.argv.slice(1).filter((word) => word !== IN_TRAY_FLAG);
  if (process.platform === 'linux') startAfterExit(args);
  else app.relaunch({ args });
  app.quit();
}

/** Electron's own relaunch forbids new privileges, and so the setuid sandbox. The shell's input ends when this process does. */
function startAfterExit(args: string[]): void {
  spawn('/bin/sh', ['-c', 'read -r _; exec "$@"', 'sh', process.execPath, ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
}
