import { app } from 'electron';
import { Refusal } from '../../shared/basics/refusal';
import { msg } from '../../shared/text/phrase';
import type { LoginItem } from './login-item';

/** macOS registers the app's bundle, and passes it no arguments. */
export const macLoginItem: LoginItem = {
  isOn: () => app.getLoginItemSettings().status === 'enabled',
  set(wanted) {
    if (wanted && !app.isPackaged) {
      throw new Refusal(
        'notInstalled',
        msg('On a Mac, only the game from the disk image can start at login.'),
      );
    }
    app.setLoginItemSettings({ openAtLogin: wanted });
    if (wanted && !macLoginItem.isOn()) {
      throw new Refusal('notAllowed', msg('Allow the game in System Settings, under General, Login Items.'));
    }
  },
};
