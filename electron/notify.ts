import { app, Notification } from 'electron';
import type { Phrase } from '../shared/text/phrase';
import { iconPath } from './icons';
import { say } from './say';

// A notification that is garbage-collected stops answering clicks.
let latest: Notification | undefined;

/** Windows shows notifications only for the id that the installer registered. */
export function allowNotifications(): void {
  if (process.platform === 'win32') app.setAppUserModelId('game.donut-maker-clicker');
}

export function notify(title: Phrase, body: Phrase, onClick: () => void): void {
  if (!Notification.isSupported()) return;
  latest?.close();
  latest = new Notification({ title: say(title), body: say(body), icon: iconPath('icon'), silent: true });
  latest.on('click', onClick).show();
}
