import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT } from '../../build/launcher/programs.js';
import { test } from '../e2e/support/test';
import { playAndReopen, succeed } from './play';

test.skip(process.platform === 'win32', 'Windows lays out a global install differently.');

async function installAndPlay(folder: string, ...source: string[]): Promise<void> {
  const prefix = path.join(folder, 'global');
  succeed(
    'npm',
    ['install', '--global', `--prefix=${prefix}`, '--prefer-offline', '--no-audit', ...source],
    folder,
  );
  await playAndReopen(path.join(prefix, 'bin/donut-maker-clicker'), [], folder);
}

test('donut-maker-clicker opens the game when installed from npm pack', async ({ folder }) => {
  succeed('npm', ['pack', `--pack-destination=${folder}`], PROJECT);
  await installAndPlay(folder, `./${readdirSync(folder)[0]}`);
});

test('donut-maker-clicker opens the game when installed from a git URL', async ({ folder }) => {
  // A repository of the files as they stand, so that uncommitted changes are tested too.
  const repository = path.join(folder, 'repository');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: PROJECT, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(path.join(PROJECT, file)))
      cpSync(path.join(PROJECT, file), path.join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  for (const step of [['init'], ['add', '.'], [...author, 'commit', '--message=Test']])
    succeed('git', step, repository);

  await installAndPlay(folder, '--install-links', `git+${pathToFileURL(repository).href}`);
});
