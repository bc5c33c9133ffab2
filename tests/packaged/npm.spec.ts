import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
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

/** The files as they stand, uncommitted changes and all. Building in the checkout would disturb the other tests. */
function copyProject(folder: string): string {
  const copy = path.join(folder, 'project');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: PROJECT, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(path.join(PROJECT, file))) cpSync(path.join(PROJECT, file), path.join(copy, file));
  }
  return copy;
}

test('donut-maker-clicker opens the game when installed from npm pack', async ({ folder }) => {
  const project = copyProject(folder);
  symlinkSync(path.join(PROJECT, 'node_modules'), path.join(project, 'node_modules'));
  succeed('npm', ['pack', `--pack-destination=${folder}`], project);
  rmSync(project, { recursive: true });
  await installAndPlay(folder, `./${readdirSync(folder)[0]}`);
});

test('donut-maker-clicker opens the game when installed from a git URL', async ({ folder }) => {
  const project = copyProject(folder);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  for (const step of [['init'], ['add', '.'], [...author, 'commit', '--message=Test']])
    succeed('git', step, project);
  await installAndPlay(folder, '--install-links', `git+${pathToFileURL(project).href}`);
});
