import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { FALLBACK } from '../../../build/launcher/fallback.js';

/** A copy of the launcher on a pretend machine, whose only programs are the mocks that a test puts there. */
export function newMachine({ root = false, platform = 'linux' } = {}) {
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'donut-machine-')));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const at = (file: string) => path.join(home, file);
  const write = (file: string, text: string) => {
    mkdirSync(path.dirname(at(file)), { recursive: true });
    writeFileSync(at(file), text, { mode: 0o755 });
  };
  /** A program written in JavaScript, which first notes that it was called. */
  const mock = (name: string, body: string) => `#!${process.execPath}
    const fs = require('fs'), args = process.argv.slice(2);
    fs.appendFileSync(${JSON.stringify(at('calls'))}, ['${name}', ...args].join(' ') + '\\n');
    ${body}`;

  cpSync('build/launcher', at('game/build/launcher'), { recursive: true });
  write('game/package.json', '{ "type": "module" }');
  write('game/node_modules/electron/package.json', '{}');
  write(
    'identity.cjs',
    `process.getuid = () => ${root ? 0 : 1000};
     Object.defineProperties(process, { platform: { value: '${platform}' }, arch: { value: 'x64' } });`,
  );

  const machine = {
    at,
    calls: () => (existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8').trim().split('\n') : []),
    addProgram: (name: string, body = '') => write(`bin/${name}`, mock(name, body)),
    addElectron: (file: string, body = '') => write(file, mock(file, body)),

    setDownload(works: boolean) {
      const unpack = `fs.mkdirSync(__dirname + '/dist');
        fs.writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(mock('official', ''))}, { mode: 0o755 })`;
      write(
        'game/node_modules/electron/install.js',
        mock('download', works ? unpack : 'throw new TypeError("fetch failed")'),
      );
    },

    addMicromamba({ listed = FALLBACK.sha256, served = FALLBACK.sha256 } = {}) {
      for (const file of [
        'resources/app/main.js',
        'resources/default_app.asar',
        'libEGL.so',
        'libGLESv2.so.2',
      ]) {
        write(`channel/usr/pgadmin4/bin/${file}`, '');
      }
      write('channel/usr/pgadmin4/bin/pgadmin4', mock('fallback', ''));
      machine.addProgram(
        'micromamba',
        `const after = (flag) => args[args.indexOf(flag) + 1];
         if (args[0] === 'search') console.log('{ "result": { "pkgs": [{ "url": "file:///p.conda", "sha256": "${listed}" }] } }');
         else if (!fs.readFileSync(after('--file'), 'utf8').includes('file:///p.conda#${served}')) throw 'incorrect SHA256';
         else fs.cpSync(${JSON.stringify(at('channel'))}, after('--prefix'), { recursive: true });`,
      );
    },

    command(args: string[] = [], variables = {}, name = 'play') {
      const env = { PATH: at('bin'), XDG_CACHE_HOME: at('cache'), DISPLAY: ':0', ...variables };
      const script = at(`game/build/launcher/${name}.js`);
      return [
        process.execPath,
        ['--require', at('identity.cjs'), script, ...args],
        { env, encoding: 'utf8' },
      ] as const;
    },

    /** Adds to what is loaded before the launcher. */
    preload: (code: string) => appendFileSync(at('identity.cjs'), `\n${code}`),

    play(args?: string[], variables?: object, name?: string) {
      const [program, words, options] = machine.command(args, variables, name);
      return spawnSync(program, words, options);
    },
  };
  machine.setDownload(false);
  return machine;
}
