import { app } from 'electron';

export function isOnWayland(): boolean {
  // Electron sets this switch itself, to what it has chosen.
  return app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
}

/** Wayland never tells a window that it is minimised, so there the game is silent whenever it lacks the focus. */
export function muteInBackgroundOnWayland(): void {
  if (!isOnWayland()) return;
  app.on('browser-window-blur', (_event, window) => {
    if (!window.isDestroyed() && !window.webContents.isDestroyed()) window.webContents.setAudioMuted(true);
  });
  app.on('browser-window-focus', (_event, window) => window.webContents.setAudioMuted(false));
}
