import type { WeeksAction } from '../../shared/weeks/actions';
import { sendCommand } from '../ui/send-command';

export function act(action: WeeksAction): void {
  sendCommand({ place: 'weeks', action });
}
