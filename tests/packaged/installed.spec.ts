import { sandboxFlags } from '../../build/launcher/runtime.js';
import { test } from '../e2e/support/test';
import { playAndReopen } from './play';

test('the game that PACKAGED_GAME names can be played', async ({ folder }) => {
  await playAndReopen(process.env.PACKAGED_GAME!, sandboxFlags(), folder);
});
