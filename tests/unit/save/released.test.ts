import { describe, expect, test } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { toSave } from '../../../shared/save/format';
import { readImport, readSave } from '../../../shared/save/read';
import { RELEASED_SAVES, releasedRecord, releasedText } from '../../fixtures/released';
import { holdingsOf } from './holdings';

const RECORD = releasedRecord('views');

describe.each([...RELEASED_SAVES, 'export.txt'])('%s, from release 77a30dd', (name) => {
  const open = () => (name === 'export.txt' ? readImport : readSave)(releasedText(name));
  const { kept, atLeast, tuned } = RECORD[name];

  test('opens with the same possessions', () => {
    expect(holdingsOf(open()).kept).toEqual(kept);
  });

  test.each(Object.keys(atLeast))('has no less of %s', (figure) => {
    const now = holdingsOf(open()).atLeast[figure];
    expect(new Amount(now).gte(atLeast[figure]), `${now} against ${atLeast[figure]}`).toBe(true);
  });

  test('has the same figures, until the rules are retuned', () => {
    expect(holdingsOf(open()).tuned).toEqual(tuned);
  });

  test('loses nothing by being saved in today’s format', () => {
    expect(holdingsOf(readSave(JSON.stringify(toSave(open()))))).toEqual(holdingsOf(open()));
  });
});
