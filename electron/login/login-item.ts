import { app } from 'electron';

/** Starts the game in the tray, with no window. */
export const IN_TRAY_FLAG = '--in-tray';

/** One system's record of whether the game starts at login. The player can change it there too. */
export interface LoginItem {
  isOn: () => boolean;
  set: (wanted: boolean) => void;
  /** Points it at this copy of the game, if this has taken the place of the one that it names. */
  repair?: () => void;
}

/** An unpackaged game is an argument to Electron. */
export function projectArguments(): string[] {
  return app.isPackaged ? [] : [app.getAppPath()];
}
