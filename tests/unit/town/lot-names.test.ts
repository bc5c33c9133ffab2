import { expect, test } from 'vitest';
import { allLots } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';

test('lots are named by column and row, each differently', () => {
  const names = allLots(16).map(lotName);
  expect([names[0], names[1], names[16], names[255]]).toEqual(['A1', 'B1', 'A2', 'P16']);
  expect(new Set(names).size).toBe(256);
});
