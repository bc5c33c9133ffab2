import { app } from 'electron';
import { IN_TRAY_FLAG, projectArguments, type LoginItem } from './login-item';

/** A value under the registry's Run key, which Task Manager can switch off without deleting. */
export const windowsLoginItem: LoginItem = {
  isOn: () => app.getLoginItemSettings(command()).executableWillLaunchAtLogin,
  set: (wanted) => app.setLoginItemSettings({ openAtLogin: wanted, ...command() }),
};

/** Electron reads the path as a command line, and so would cut it at its first space. */
function command() {
  const quoted = (path: string) => `"${path}"`;
  return { path: quoted(process.execPath), args: [...projectArguments().map(quoted), IN_TRAY_FLAG] };
}
