import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { newMachine } from './machine';

const OFFICIAL = 'game/node_modules/electron/dist/electron';
const FETCHED = 'cache/donut-maker-clicker/electron-41.1.0';
const programsCalled = (machine) => machine.calls().map((call) => call.split(' ')[0]);

// The mocks are scripts with a #! line.
describe.skipIf(process.platform === 'win32')('the launcher', () => {
  describe('choosing Electron', () => {
    it.each([
      ['linux', 'own/electron'],
      ['darwin', 'own/Electron.app/Contents/MacOS/Electron'],
      ['win32', 'own/electron.exe'],
    ])('puts the variable first, on %s', (platform, program) => {
      const machine = newMachine({ platform });
      machine.addElectron(program);
      machine.addElectron(OFFICIAL);
      machine.play([], { ELECTRON_OVERRIDE_DIST_PATH: machine.at('own'), DONUT_ELECTRON: 'fallback' });
      expect(programsCalled(machine)).toEqual([program]);
    });

    it('refuses a variable that points at no Electron', () => {
      const machine = newMachine();
      const { status, stderr } = machine.play([], { ELECTRON_OVERRIDE_DIST_PATH: machine.at('nowhere') });
      expect(status).toBe(1);
      expect(stderr).toMatch(/^ELECTRON_OVERRIDE_DIST_PATH is .*nowhere, but there is no electron there/);
    });

    it('downloads the official build once, though micromamba is there', () => {
      const machine = newMachine();
      machine.setDownload(true);
      machine.addMicromamba();
      machine.play();
      machine.play();
      expect(programsCalled(machine)).toEqual(['download', 'official', 'official']);
    });

    it('falls back once when the download fails, and says so', () => {
      const machine = newMachine();
      machine.addMicromamba();
      expect(machine.play().stderr).toContain('The download failed: TypeError: fetch failed');
      expect(machine.play().stderr).toContain('Using Electron 41.1.0 from conda-forge');
      expect(programsCalled(machine)).toEqual([
        'download',
        'micromamba',
        'micromamba',
        'fallback',
        'fallback',
      ]);
      expect(readdirSync(machine.at(FETCHED), { recursive: true, encoding: 'utf8' }).sort()).toEqual([
        'electron',
        'resources',
        'resources/default_app.asar',
      ]);
    });

    it('goes straight to the fallback when asked', () => {
      const machine = newMachine();
      machine.addElectron(OFFICIAL);
      machine.addMicromamba();
      machine.play([], { DONUT_ELECTRON: 'fallback' });
      expect(programsCalled(machine)).toEqual(['micromamba', 'micromamba', 'fallback']);
    });

    it.each(['listed', 'served'])('keeps nothing when the %s package has another sha256', (where) => {
      const machine = newMachine();
      machine.addMicromamba({ [where]: 'f00d' });
      const { status, stderr } = machine.play();
      expect(status).toBe(1);
      expect(stderr).toMatch(/sha256/i);
      expect(readdirSync(machine.at('cache/donut-maker-clicker'))).toEqual([]);
    });

    it.each(['linux', 'darwin'])('says what to do when nothing works, on %s', (platform) => {
      const machine = newMachine({ platform });
      if (platform !== 'linux') machine.addMicromamba();
      const { status, stderr } = machine.play();
      expect(status).toBe(1);
      expect(stderr).toContain('set ELECTRON_OVERRIDE_DIST_PATH');
      expect(stderr).toContain('set ELECTRON_GET_USE_PROXY');
      expect(programsCalled(machine)).toEqual(['download']);
    });
  });

  describe('opening the game', () => {
    it.each([
      [false, ''],
      [true, ' --no-sandbox'],
    ])('passes on arguments and the exit code (root: %s)', (root, flags) => {
      const machine = newMachine({ root });
      machine.addElectron(OFFICIAL, 'process.exit(process.env.ELECTRON_RUN_AS_NODE ? 1 : 7)');
      expect(machine.play(['--user-data-dir=a b'], { ELECTRON_RUN_AS_NODE: '1' }).status).toBe(7);
      expect(machine.calls()).toEqual([`${OFFICIAL} ${machine.at('game')}${flags} --user-data-dir=a b`]);
    });

    it('passes on SIGTERM and waits for the game to finish', async () => {
      const machine = newMachine();
      machine.addElectron(
        OFFICIAL,
        `process.on('SIGTERM', () => process.exit(9)); setTimeout(() => {}, 60000); console.log('open')`,
      );
      const [program, args, { env }] = machine.command();
      const launcher = spawn(program, args, { env });
      await once(launcher.stdout, 'data');
      launcher.kill('SIGTERM');
      expect(await once(launcher, 'exit')).toEqual([9, null]);
    });

    it('names Smart App Control when Windows refuses Electron without a reason', () => {
      const machine = newMachine({ platform: 'win32' });
      machine.addElectron(`${OFFICIAL}.exe`);
      machine.preload(`require('child_process').spawn = () => {
        throw Object.assign(new Error('spawn UNKNOWN'), { code: 'UNKNOWN' });
      };`);
      expect(machine.play().stderr).toMatch(/^Could not run .*spawn UNKNOWN\n.*Smart App Control/);
    });

    it('explains that there is no display, before fetching anything', () => {
      const machine = newMachine();
      expect(machine.play([], { DISPLAY: '' }).stderr).toMatch(/^There is no display/);
      expect(machine.calls()).toEqual([]);
    });
  });

  describe('giving the tests a desktop', () => {
    function runTests(machine, variables = {}) {
      machine.addProgram('tests', 'console.log(process.env.DISPLAY, process.env.WAYLAND_DISPLAY)');
      return machine.play(['tests'], variables, 'with-desktop');
    }

    it.each([
      [{}, ':0 undefined\n'],
      [{ WAYLAND_DISPLAY: 'wayland-0' }, ':7 undefined\n'],
    ])("takes the user's own, unless it is Wayland (%o)", (variables, shown) => {
      const machine = newMachine();
      machine.addElectron(OFFICIAL);
      for (const name of ['Xvfb', 'dbus-daemon', 'dbus-launch', 'openbox', 'trayer']) {
        machine.addProgram(name, 'console.log(String(7))');
      }
      machine.addProgram('xauth', 'fs.readFileSync(0)');
      expect(runTests(machine, variables).stdout).toBe(shown);
    });

    it('says how to mend a sandbox that cannot start, before any test runs', () => {
      const machine = newMachine();
      machine.addElectron(
        OFFICIAL,
        `throw 'The SUID sandbox helper binary was found, but is not configured correctly'`,
      );
      const { status, stderr } = runTests(machine);
      expect(status).toBe(1);
      expect(stderr).toMatch(/sudo chown root .*chrome-sandbox.* && sudo chmod 4755/);
      expect(programsCalled(machine)).not.toContain('tests');
    });
  });

  describe('missing libraries', () => {
    function lackingLibraries(root) {
      const machine = newMachine({ root });
      machine.addElectron(OFFICIAL);
      const missing = ['libnss3.so', 'libnspr4.so', 'libasound.so.2', 'libcairo.so.2'];
      machine.addProgram('ldd', missing.map((file) => `console.log('\t${file} => not found');`).join(''));
      machine.addProgram('apt-cache', `process.exit(args[1] === 'libasound2t64' ? 0 : 100)`);
      machine.addProgram('apt-get');
      return machine;
    }

    it('are named, with the command that installs them', () => {
      const machine = lackingLibraries(false);
      expect(machine.play().stderr).toContain('sudo apt-get install libnss3 libasound2t64 libgtk-3-0\n');
      expect(programsCalled(machine)).not.toContain('apt-get');
    });

    it('are installed when root', () => {
      const machine = lackingLibraries(true);
      expect(machine.play().status).toBe(0);
      expect(machine.calls().at(-2)).toMatch(/^apt-get .*install .*libnss3 libasound2t64 libgtk-3-0$/);
    });
  });
});
