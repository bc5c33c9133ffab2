import { kitchenWith } from '../kitchen/kitchens';
import { expect, test } from '../support/test';
import { touchScreen } from './hands';

test('a touch reads an upgrade, and only a second touch of the same one buys it', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 1e14, ovenLevel: 2, machines: { fryer: 25 } }) });
  const { page } = app;
  const touch = await touchScreen(page);
  const [upgrade, tip] = [app.button('Buy Fresh Oil'), page.getByRole('tooltip')];
  await touch(upgrade);
  await expect(tip).toContainText(/Fresh Oil.*twice as much.*Touch it again/s);
  // It lies over the Auto Clickers.
  await touch(tip);
  await expect(tip).toHaveCount(0);
  await expect(page.getByTestId('auto-clicker-count')).toHaveText('0');

  // What can only be read stays up once the finger has gone.
  await touch(page.getByTestId('coins'));
  await expect(tip).toContainText('Earned by shifts');
  await touch(page.getByRole('heading', { name: 'Shop' }));
  await expect(tip).toHaveCount(0);

  await touch(upgrade);
  await expect(upgrade).toBeVisible();
  await touch(upgrade);
  await expect(upgrade).toHaveCount(0);

  await touch(app.button('Buy Auto Clicker'));
  await expect(page.getByTestId('auto-clicker-count')).toHaveText('1');
});
