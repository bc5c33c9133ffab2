import { expect, test } from '../support/test';
import { escape, press } from './steps';
import { takeTour } from './tour';

test('tours and key presses wait for a dialog that is slow to load', async ({ launch }) => {
  const app = await launch();
  const dialogs = app.page.getByRole('dialog');
  await app.inMain(({ session }) =>
    session.defaultSession.webRequest.onBeforeRequest((_, proceed) => {
      globalThis.outside.hasSlowedLoading = true;
      setTimeout(() => proceed({}), 200);
    }),
  );
  const seen = [];
  const stops = { achievements: [press('Achievements')], closed: [escape] };
  await takeTour(app, { stops }, async () => seen.push(await dialogs.count()));
  expect(seen).toEqual([1, 0]);

  await app.button('Keys').click();
  await app.page.keyboard.press('Shift');
  expect(await dialogs.count()).toBe(1);
  expect(await app.recorded('hasSlowedLoading')).toBe(true);
});
