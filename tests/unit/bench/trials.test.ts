import { expect, it } from 'vitest';
import { toExport } from '../../../shared/save/format';
import { readImport, readSave } from '../../../shared/save/read';
import { TRIALS } from '../../bench/trials';
import { releasedText } from '../../fixtures/released';
import { act } from '../game/games';

// The benchmark fails on a refusal, but is run far less often than this.
it.each(TRIALS.filter(({ name }) => name === 'command'))(
  'the rules grant the trial of $label',
  ({ setUp }) => {
    const game = readSave(releasedText('day-180.json'));
    const { place, action } = setUp(game, '');
    expect(() => act(readImport(toExport(game)), place, action)).not.toThrow();
  },
  30_000,
);
