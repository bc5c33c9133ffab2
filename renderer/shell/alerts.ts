import type { Alert } from '../../shared/bridge';
import type { Said } from '../../shared/text/phrase';
import { openSyncQuestion } from '../sync/sync';
import { onPress, part, setShown, setText, stamp } from '../ui/dom';
import { keyedList } from '../ui/keyed-list';
import { request } from '../ui/request';
import './alerts.css';
import html from './alerts.html?raw';

export function mountAlerts(root: HTMLElement): (alerts: Said<Alert>[]) => void {
  return keyedList<Said<Alert>>(
    root,
    ({ id }) => id,
    ({ id, kind }) => {
      const element = stamp(html);
      const dismiss = part(element, '.alerts__dismiss');
      // A game that is not saving says so for as long as that is true.
      setShown(dismiss, kind === 'recovered');
      onPress(dismiss, () => void request('dismissRecovery', id));
      const restart = part(element, '.alerts__restart');
      setShown(restart, kind === 'needsRestart');
      onPress(restart, () => void request('exit', { restart: true }));
      const choose = part(element, '.alerts__choose');
      setShown(choose, kind === 'syncQuestion');
      onPress(choose, () => void openSyncQuestion());
      return { element, update: ({ text }) => setText(part(element, '.alerts__text'), text) };
    },
  );
}
