import { Notification } from 'electron';
import { iconPath } from './icons';

// A notification that is garbage-collected stops answering clicks.
let latest: Notification | undefined;

export function notify(title: string, body: string, onClick: () => void): void {
  if (!Notification.isSupported()) return;
  latest?.close();
  latest = new Notification({ title, body, icon: iconPath('icon'), silent: true });
  latest.on('click', onClick).show();
}
