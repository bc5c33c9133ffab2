import { Notification } from 'electron';
import type { Phrase } from '../shared/text/phrase';
import { iconPath } from './icons';
import { say } from './say';

// A notification that is garbage-collected stops answering clicks.
let latest: Notification | undefined;

export function notify(title: Phrase, body: Phrase, onClick: () => void): void {
  if (!Notification.isSupported()) return;
  latest?.close();
  latest = new Notification({ title: say(title), body: say(body), icon: iconPath('icon'), silent: true });
  latest.on('click', onClick).show();
}
