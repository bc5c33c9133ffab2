import fs from 'node:fs';
import { expect, it } from 'vitest';
import { unpackParcel } from '../../../shared/basics/parcel';
import { toSave } from '../../../shared/save/format';
import { readImport } from '../../../shared/save/read';
import { readSyncFile, syncFilesAmong, writeSyncFile } from '../../../shared/sync/file';

const ID = '5d3a91c07be2';
const NAME = `donut-sync-${ID}.txt`;
/** Never remake it: a computer that has not been updated goes on writing this format. */
const FIXTURE = fs.readFileSync(new URL(`../../fixtures/sync/${NAME}`, import.meta.url), 'utf8');

it('opens the first format whole, and writes back all that it held', () => {
  const { computer, game } = readSyncFile(FIXTURE);
  expect(computer).toBe('Kitchen-laptop');
  expect(game.lineage).toMatchObject({
    latest: { sitting: 'e4086df3a217', actions: 3 },
    earlier: [{ actions: 1 }, { sitting: '7c1e52a90b34', actions: 12 }],
    passedOver: [{ sitting: '2b9fc07d6e81', actions: 5, round: 1 }],
  });
  expect(unpackParcel('save', writeSyncFile(game, computer))).toMatchObject(unpackParcel('save', FIXTURE));
});

it('can be imported by hand', () => {
  expect(toSave(readImport(FIXTURE))).toEqual(toSave(readSyncFile(FIXTURE).game));
});

it('is never taken for whole until its last character has come', () => {
  for (let length = FIXTURE.length - 1; length >= 0; length -= length > FIXTURE.length - 20 ? 1 : 97)
    expect(readSyncFile(FIXTURE.slice(0, length)).fault).toBe('arriving');
});

it.each([
  `donut-sync-${ID} (Laptop's conflicted copy 2026-03-01).txt`,
  `donut-sync-${ID}.sync-conflict-20260301-090000-ABCDEFG.txt`,
  `donut-sync-${ID}-LAPTOP.txt`,
  `donut-sync-${ID} 2.txt`,
  NAME.toUpperCase(),
])('knows %s for one of that computer’s files', (name) => {
  expect([...syncFilesAmong([name])]).toEqual([[name, ID]]);
});

it('knows iCloud’s placeholder, and passes over drafts, exports and whatever else is there', () => {
  const others = [
    `~donut-sync-${ID}.tmp`,
    `.syncthing.${NAME}.tmp`,
    `._${NAME}`,
    `${NAME}.part`,
    '.DS_Store',
  ];
  expect([...syncFilesAmong([`.${NAME}.icloud`, ...others, 'donut-maker-clicker-2026-03-01.txt'])]).toEqual([
    [NAME, ID],
  ]);
});
