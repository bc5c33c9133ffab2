import { execFileSync } from 'node:child_process';
import { SECOND } from '../../shared/basics/time';
import { type Reading, timed } from './reading';

export function measureSimulation(): Reading[] {
  const ms = timed(() =>
    execFileSync('npm', ['run', '-s', 'simulate', '--', '--player', 'casual', '--days', '240', '--json']),
  );
  return [{ name: 'Simulating 240 casual days', value: ms / SECOND, unit: 's', atMost: 120 }];
}
