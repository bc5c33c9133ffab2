import fs from 'node:fs';
import { SAVE_VERSION } from '../../../shared/save/migrate';

export const readFixture = (name) =>
  fs.readFileSync(new URL(`../../fixtures/saves/${name}`, import.meta.url), 'utf8');

/** One save of each format version. A new version with no fixture fails here. */
export const FIXTURES = Array.from({ length: SAVE_VERSION }, (_, index) => ({
  version: index + 1,
  text: readFixture(`version-${index + 1}.json`),
}));
