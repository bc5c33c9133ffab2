import { sandboxFlags } from '../../build/launcher/runtime.js';
import { expect, test } from '../e2e/support/test';
import { visit } from './play';
import { NAME, unpacked } from './release';

const installed = process.env.PACKAGED_GAME;

test.skip(!installed && process.platform !== 'linux', 'Build an installer and set PACKAGED_GAME.');

// It is a page of its own, which a package could lack unnoticed.
test('the packaged game opens the counter-top', ({ folder }) =>
  visit(installed ?? unpacked(NAME), sandboxFlags(), folder, async (page) => {
    const [counterTop] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('button', { name: 'Counter-top' }).click(),
    ]);
    await expect(counterTop.getByTestId('donut-count')).toHaveText('0');
    await counterTop.getByRole('button', { name: 'Make a donut' }).click();
    for (const each of [counterTop, page]) await expect(each.getByTestId('donut-count')).toHaveText('1');
  }));
