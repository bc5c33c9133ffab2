import type { WagersAction } from '../../shared/wagers/actions';
import { sendCommand } from '../ui/send-command';

export function act(action: WagersAction): void {
  sendCommand({ place: 'wagers', action });
}
