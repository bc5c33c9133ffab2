import fs from 'node:fs';
import path from 'node:path';
import { RELEASED_AT, releasedPath, releasedRecord, releasedText } from '../../fixtures/released';
import { expect, test } from '../support/test';

const RECORD = releasedRecord('bridge');

/** Text under these names is for programs, and stays to the letter. Any other may be reworded round its numbers. */
const EXACT = /^(id|type|place|keyword|role|status|playing|reason|kind|theme|notation|donuts.*|\w+Donuts)$/;
/** Only the start of these long lists is recorded. */
const SAMPLED = /^(fits|changes|affects)$/;

/** Figures that were wrong in that release, as the comparison reports them. A sale left out the building's own workers. */
const CORRECTED = ['askTown {"type":"preview","plan":{"type":"sell","id":21}}.answer.benched: was 0, is 1'];

const kindOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).join();

/** Where `now` lacks something that was `recorded`. It may have more fields. */
function shortfalls(recorded, now, trail) {
  const name = String(trail.at(-1));
  const fault = [
    `${trail.join('.')}: was ${JSON.stringify(recorded)}, is ${JSON.stringify(now)}`.slice(0, 400),
  ];
  const kind = kindOf(recorded);
  if (kind !== kindOf(now)) return fault;
  if (kind === 'list' && !SAMPLED.test(name) && recorded.length !== now.length) return fault;
  if (kind === 'list' || kind === 'object') {
    return Object.entries(recorded).flatMap(([key, value]) => shortfalls(value, now[key], [...trail, key]));
  }
  if (kind !== 'string' || EXACT.test(name)) return recorded === now ? [] : fault;
  return numbersIn(recorded) === numbersIn(now) && Boolean(recorded) === Boolean(now) ? [] : fault;
}

/** In the record, a long text is the name of the fixture that holds it. */
const withFixtures = (payload) =>
  JSON.parse(JSON.stringify(payload), (_, value) => (value?.fixture ? releasedText(value.fixture) : value));

async function launchDay30(launch, folder) {
  fs.copyFileSync(releasedPath('day-30.json'), path.join(folder, 'save.json'));
  const { page } = await launch({ at: RELEASED_AT });
  const ask = (name, payload = null) =>
    page.evaluate((request) => window.bridge.request(...request), [name, withFixtures(payload)]);
  const nextUpdate = () => page.evaluate(() => new Promise((resolve) => window.bridge.onUpdate(resolve)));
  return { ask, nextUpdate };
}

test('the bridge answers with every field that it did in release 77a30dd', async ({ launch, folder }) => {
  const { ask, nextUpdate } = await launchDay30(launch, folder);
  const faults = [];
  const compare = (what, recorded, now) => faults.push(...shortfalls(recorded, now, [what]));

  const { view, settings, alerts } = await nextUpdate();
  expect(typeof view).toBe('string');
  compare('update', RECORD.update, { settings, alerts, totals: JSON.parse(view).totals });

  // Found by id, since new ones may come between them.
  const { answer: achievements } = await ask('listAchievements');
  for (const row of RECORD.achievements) {
    compare(
      row.id,
      row,
      achievements.find(({ id }) => id === row.id),
    );
  }

  // They are written in the background, after the window opens.
  await expect
    .poll(async () => (await ask('listBackups')).answer.map(({ reason }) => reason))
    .toEqual(expect.arrayContaining(RECORD.backups.map(({ reason }) => reason)));
  const { answer: backups } = await ask('listBackups');
  for (const row of RECORD.backups) {
    const backup = backups.find(({ reason }) => reason === row.reason);
    compare(`${row.reason} backup`, row, backup);
    expect(backup.name).toMatch(/\S/);
  }

  expect((await ask('exportSave')).answer).toMatch(/^DONUT-SAVE:.+:END$/);
  expect((await ask('askTown', { type: 'postcard' })).answer).toMatch(/^DONUT-POSTCARD:.+:END$/);

  for (const { name, payload, outcome } of RECORD.answers) {
    compare(`${name} ${JSON.stringify(payload)}`, outcome, await ask(name, payload));
  }
  expect(faults).toEqual(CORRECTED);

  for (const { name, payload } of RECORD.refusals) {
    expect(await ask(name, payload), `${name} ${JSON.stringify(payload)}`).toMatchObject({
      ok: false,
      reason: expect.stringMatching(/^(?!Something went wrong)\S/),
    });
  }
});

test('the bridge takes every command that it did in release 77a30dd', async ({ launch, folder }) => {
  const { ask } = await launchDay30(launch, folder);
  const misunderstood = /malformed|Something went wrong/;
  expect((await ask('command', { place: 'town', action: { type: 'flood' } })).reason).toMatch(misunderstood);
  // The rules may say no, but only having understood.
  for (const command of RECORD.commands) {
    const { reason = '' } = await ask('command', command);
    expect.soft(reason, JSON.stringify(command)).not.toMatch(misunderstood);
  }
});

test('the comparison notices a lost field, another type or another number, and allows a new field', () => {
  const recorded = { id: 'van', label: 'Prestige +30', lots: [{ x: 1 }] };
  const faultsWith = (change) => shortfalls(recorded, { ...recorded, ...change }, ['answer']);
  expect(faultsWith({ label: '+30 prestige', lots: [{ x: 1, y: 2 }], more: true })).toEqual([]);
  for (const change of [
    { id: 'lorry' },
    { label: undefined },
    { label: { key: 'prestige', amount: 30 } },
    { label: 'Prestige +31' },
    { lots: [{ x: 2 }] },
    { lots: [] },
  ]) {
    expect(faultsWith(change)).toHaveLength(1);
  }
});
