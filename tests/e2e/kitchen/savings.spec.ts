import { Amount } from '../../../shared/basics/amount';
import { HOUR } from '../../../shared/basics/time';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';
import { expect, test } from '../support/test';

test('the player chooses by keyboard what Fred saves for, and he buys it', async ({ launch }) => {
  const game = readSave(releasedText('day-30.json'));
  game.career.kitchen.branch.run.core.donuts = new Amount(0);
  const planets = game.career.kitchen.branch.run.machines.planet!;
  const app = await launch({ game });
  const choice = app.page.getByRole('combobox', { name: 'He saves for' });
  await expect(choice).toHaveValue('oven');

  await choice.focus();
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('ArrowDown');
  await app.ticks(1);
  // Looking down the list has chosen nothing.
  await expect(choice).toHaveValue('oven');
  await app.page.getByRole('option', { name: 'Ring Planet' }).press('Enter');
  await expect(choice).toHaveValue('planet');

  await app.moveClock(100 * HOUR);
  await expect(app.button('Buy Ring Planet')).not.toHaveAccessibleName(new RegExp(`${planets} owned`));
  await expect(choice).toHaveValue('oven');
  await app.button('Buy Bigger Oven').hover();
  await expect(app.page.getByRole('tooltip')).toContainText('It adds nothing by itself. 5 more Multipliers');
});
