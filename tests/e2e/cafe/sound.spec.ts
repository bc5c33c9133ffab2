import { WALTZ } from '../../../renderer/audio/waltz';
import { SOUNDS } from '../../../renderer/cafe/sounds';
import { BUTTON } from '../../../renderer/shell/sounds';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { TABLES } from '../../unit/cafe/ordinary-room';
import { expect, test } from '../support/test';
import { coffeeOrder, nearlyClosingTime, openCafe } from './cafe-page';
import { listenToTones, pitchesOf } from './tones';

/** Starts on `cafe` with one volume at 0, and notes every tone that the page then hands to WebAudio. */
async function launchListening(launch, cafe, silenced) {
  const app = await launch({ seed: ({ career }) => (career.cafe = cafe) });
  await app.page.evaluate(async (volume) => {
    await window.bridge.request('changeSettings', { [volume]: 0 });
    await new Promise(requestAnimationFrame);
  }, silenced);
  const tones = await listenToTones(app.page);
  return { app, cafe: await openCafe(app), tones };
}

test('every button clicks, the door has a bell, and serving has a sound', async ({ launch }) => {
  const waitedAWhile = coffeeOrder();
  waitedAWhile.shift.customers[0].steps += 6 * STEPS_PER_SECOND;
  waitedAWhile.shift.steps += 6 * STEPS_PER_SECOND;
  const { app, cafe, tones } = await launchListening(launch, waitedAWhile, 'musicVolume');
  async function expectSound(sound, cause) {
    const before = (await tones()).length;
    await cause();
    await expect
      .poll(async () => (await tones()).slice(before).map(({ hertz }) => hertz))
      .toEqual(expect.arrayContaining(pitchesOf(sound)));
  }

  await expectSound(SOUNDS.doorBell, () => cafe.resume());
  await expectSound(SOUNDS.pickedUp, () => cafe.clickDish('coffee'));
  await expectSound(SOUNDS.served, () => cafe.click(TABLES[1]));

  // The same sound twice at once is played once, hence the delay.
  const expectClick = (button) => expectSound(BUTTON, () => button.click({ delay: 50 }));
  const closeButtonOf = (name) =>
    app.page.getByRole('dialog', { name }).getByRole('button', { name: 'Close' });
  for (const name of ['Pause', 'Options']) await expectClick(app.button(name));
  await expectClick(app.page.getByRole('dialog').getByRole('button', { name: 'How to play' }));
  for (const name of ['How to play', 'Café options']) await expectClick(closeButtonOf(name));
  for (const name of ['Abandon shift', 'Yes, abandon it', 'Day 1', 'Quit'])
    await expectClick(app.button(name));
});

test('the music runs on, bar after bar and once only, through a shift, its end screen and the menu', async ({
  launch,
}) => {
  const { app, tones } = await launchListening(launch, nearlyClosingTime(), 'effectsVolume');
  async function hearAnotherBar() {
    const before = (await tones()).length;
    await expect.poll(async () => (await tones()).length).toBeGreaterThan(before);
  }
  await app.button('Resume').click();
  await expect(app.button('Back to the menu')).toBeVisible();
  await hearAnotherBar();
  await app.button('Back to the menu').click();
  await hearAnotherBar();
  await app.button('Play').click();
  await hearAnotherBar();

  // Started again or played twice over, it would not be the score from its first note on.
  const heard = await tones();
  const bars = Math.ceil((heard.at(-1).at - heard[0].at) / WALTZ.barLength) + 1;
  const score = Array.from({ length: bars }, (_, bar) => pitchesOf(WALTZ.bar(bar))).flat();
  const notes = heard.map(({ hertz }) => hertz).filter((hertz) => score.includes(hertz));
  expect(notes.length).toBeGreaterThan(pitchesOf(WALTZ.bar(0)).length);
  expect(notes).toEqual(score.slice(0, notes.length));
});
