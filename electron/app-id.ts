import { app } from 'electron';

/** `appId` in electron-builder.yml, which the Windows installer puts on its shortcuts. */
const APP_ID = 'game.donut-maker-clicker';

/**
 * Windows shows notifications only for the id on a shortcut, and names the start-at-login entry after it.
 * Electron makes a shortcut of its own for the id in use, so unpackaged the game's id would lead to a bare Electron.
 */
export function claimAppId(): void {
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath);
}
