import type { Command } from '../../shared/game/commands';
import { request } from './request';

export function sendCommand(command: Command): void {
  void request('command', command);
}
