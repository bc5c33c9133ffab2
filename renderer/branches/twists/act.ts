import type { BranchesAction } from '../../../shared/branches/actions';
import { sendCommand } from '../../ui/send-command';

export function act(action: BranchesAction): void {
  sendCommand({ place: 'branches', action });
}
