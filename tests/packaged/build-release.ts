import { PROJECT } from '../../build/launcher/programs.js';
import { succeed } from './play';
import { CAN_BUILD_DEB } from './release';

/** Packages the game once for all the tests, which run side by side and must not write to dist/ or release/. */
export default function buildRelease(): void {
  if (process.platform !== 'linux' || process.env.PACKAGED_GAME) return;
  succeed('npm', ['run', 'dist', '--', 'dir', 'tar.gz', ...(CAN_BUILD_DEB ? ['deb'] : [])], PROJECT);
}
