import { TABLES } from '../../unit/cafe/ordinary-room';
import { testShift } from '../../unit/cafe/test-cafe';
import { expect, test } from '../support/test';
import { launchCafe, listenToAnnouncements } from './cafe-page';

test('an order is read out with its customer and table, as are fetching and serving it', async ({
  launch,
}) => {
  const { cafe: seeded, shift, until } = testShift({ day: 4, relaxed: true, traySize: 2 });
  until(() => shift.customers.length > 0);
  Object.assign(shift.customers[0], { character: 'constable', table: 0, wanted: ['coffee', 'donut'] });
  const { page, cafe } = await launchCafe(launch, seeded);
  const heard = await listenToAnnouncements(page);

  await cafe.resume();
  await expect.poll(heard).toContain('Coffee and Donut for Constable Dunk, back left');
  await cafe.clickDish('coffee');
  await expect.poll(heard).toContain('Picked up Coffee');
  await cafe.click(TABLES[0]);
  await expect.poll(heard).toContainEqual(expect.stringMatching(/^Served for \d+ points$/));
});
