import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { halfFilledBook } from '../recipes/books';
import { expect, test } from '../support/test';

test('notifications wait until the player is away, come an hour apart, and open the thing itself', async ({
  launch,
}) => {
  const app = await launch({
    seed(game) {
      halfFilledBook(game);
      const { kitchen, recipes } = game.career;
      for (const [tray, left] of [MINUTE, 10 * MINUTE].entries()) recipes.book.batches[tray].left = left;
      // Wagers fall due in half an hour.
      kitchen.timePlayed = 4.25 * DAY - 30 * MINUTE;
    },
  });
  await app.inMain(({ Notification }) => {
    const { show } = Object.getOwnPropertyDescriptors(Notification.prototype);
    Notification.prototype.show = function () {
      globalThis.latestNotification = this;
      show.value.call(this);
    };
  });
  const titles = async () => (await app.recorded('notifications')).map(({ title }) => title);
  const clickLatest = () => app.inMain(() => globalThis.latestNotification.emit('click'));

  await app.button('Settings').click();
  for (const name of ['a test batch', 'something new'])
    await app.page.getByRole('checkbox', { name }).check();
  await expect.poll(() => app.window('isFocused')).toBe(true);
  await app.moveClock(5 * MINUTE);
  await expect.poll(() => app.trayLabels()).toContain('A test batch is ready for Fred to taste.');
  expect(await titles()).toEqual([]);

  await app.closeWindow();
  await app.moveClock(10 * MINUTE);
  await expect.poll(titles).toEqual(['Still baking', 'A test batch is ready']);
  await app.moveClock(30 * MINUTE);
  await expect.poll(() => app.trayLabels()).toContain('Fred has something new to show you.');
  expect(await titles()).toHaveLength(2);

  await app.moveClock(HOUR);
  await expect.poll(titles).toContain('There is something new to meet');
  await app.reopen(clickLatest);
  await expect(app.page.getByRole('dialog', { name: /wagers/i })).toBeVisible();
});
