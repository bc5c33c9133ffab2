#!/usr/bin/env node
// electron-builder would download fpm to make a .deb. This takes the arguments meant for it, and uses dpkg-deb.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runScript } from '../launcher/problem.js';
import { run } from '../launcher/programs.js';
import { layOut } from './layout.js';

const TEXT = /** @type {const} */ ({ type: 'string', default: '' });

await runScript(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      package: TEXT,
      name: TEXT,
      version: TEXT,
      architecture: TEXT,
      maintainer: TEXT,
      url: TEXT,
      category: TEXT,
      description: TEXT,
      depends: { type: 'string', short: 'd', multiple: true, default: [] },
      'after-install': TEXT,
      'deb-priority': TEXT,
      'deb-compression': TEXT,
      // Taken, and of no use here. Any other option is an error, so that no setting is dropped unseen.
      source: { ...TEXT, short: 's' },
      target: { ...TEXT, short: 't' },
      force: { type: 'boolean' },
      'after-remove': TEXT,
      vendor: TEXT,
      license: TEXT,
      iteration: TEXT,
      log: TEXT,
    },
  });
  const scratch = mkdtempSync(path.join(tmpdir(), 'donut-deb-'));
  try {
    const root = path.join(scratch, 'root');
    layOut(root, positionals, {
      ...values,
      priority: values['deb-priority'],
      postinst: values['after-install'],
    });
    const compression = [
      `-Z${values['deb-compression']}`,
      `-z${process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL}`,
    ];
    return await run('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, values.package]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
});
