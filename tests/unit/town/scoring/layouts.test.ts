import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { scoreLayouts } from '../../../../shared/town/scoring/layouts';
import cases from '../../../fixtures/town/cases.json';
import { skilled } from '../test-town';

const van = { type: 'van', x: 0, y: 0, workers: [] };

describe('a designer’s layouts', () => {
  it.each([
    [[{ ...van, type: 'castle' }], 'buildings[0].type: no building is called "castle"'],
    [[{ ...van, x: 0.5 }], 'buildings[0].x'],
    [[{ ...van, workers: [skilled({ baker: 11 })] }], 'buildings[0].workers[0].baker'],
    [[{ x: 0, y: 0 }], 'buildings[0].type: missing'],
    [[van, van], 'buildings[1]: on the same lot as buildings[0]'],
    [undefined, 'buildings: '],
  ])('are refused by number and field: %#', (buildings, reason) => {
    const score = () => scoreLayouts([{ buildings: [] }, { buildings }], expect.unreachable);
    expect(score).toThrow('Layout 2 cannot be scored');
    expect(score).toThrow(reason);
  });

  it('must come in an array', () => {
    expect(() => scoreLayouts({ buildings: [] }, expect.unreachable)).toThrow('array of layouts');
  });

  it('have their workers settled as in the game, with a warning for whatever is not used as given', () => {
    const warnings = [];
    const buildings = [{ ...van, colour: 'red', workers: [null, skilled({ courier: 6 }), skilled()] }];
    const [score] = scoreLayouts([{ buildings }], (warning) => warnings.push(warning));
    expect(score.prestigePerRound).toBe(15);
    expect(warnings).toEqual([
      'Layout 1: buildings[0].colour means nothing here, and is ignored.',
      'Layout 1: buildings[0].workers[1] moves up to the empty first slot.',
      'Layout 1: buildings[0].workers[2] has no slot, and is left out.',
    ]);
  });
});

describe('the score-town command', () => {
  const folder = mkdtempSync(join(tmpdir(), 'score-town-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(name, contents) {
    if (contents) writeFileSync(join(folder, name), contents);
    const env = { ...process.env, INIT_CWD: folder };
    return spawnSync(process.execPath, ['--import', 'tsx', 'build/score-town.ts', name], {
      env,
      encoding: 'utf8',
    });
  }

  it('prints the scores of a file, even one saved as UTF-16', () => {
    const text = `\ufeff${JSON.stringify(cases.map(({ layout }) => layout))}`;
    const { status, stdout } = run('layouts.json', Buffer.from(text, 'utf16le'));
    expect(JSON.parse(stdout)).toEqual(cases.map(({ expected }) => expected));
    expect(status).toBe(0);
  });

  it.each([
    ['missing.json', undefined, 'missing.json cannot be read'],
    ['broken.json', '[{', 'broken.json is not valid JSON'],
  ])('fails on %s, and says why', (name, contents, reason) => {
    expect(run(name, contents)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
  });
});
