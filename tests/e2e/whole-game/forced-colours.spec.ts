import { expect, test } from '../support/test';
import { settle } from './tour';

// every-screen.spec.ts reads the styles of every screen under forced colours. This looks at the pixels.

/** Whether `change` makes a plain difference to how `control` looks. */
async function shows(control, change) {
  const picture = async () => {
    await settle(control.page());
    const { x, y, width, height } = await control.boundingBox();
    return control
      .page()
      .screenshot({ clip: { x: x - 6, y: y - 6, width: width + 12, height: height + 12 } });
  };
  const before = await picture();
  await control.evaluate(change);
  const pictures = [before, await picture()].map((png) => [...png]);
  return (await control.page().evaluate(countChangedPixels, pictures)) >= 12;
}

/** Runs in the page. A faint change, as along a smoothed edge, does not count. */
async function countChangedPixels(pictures) {
  const [before, after] = await Promise.all(
    pictures.map(async (png) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      pen.drawImage(bitmap, 0, 0);
      return pen.getImageData(0, 0, bitmap.width, bitmap.height).data;
    }),
  );
  return before.filter((green, index) => index % 4 === 1 && Math.abs(green - after[index]) > 96).length;
}

for (const colorScheme of ['light', 'dark']) {
  test(`in ${colorScheme} forced colours, every state of a control shows`, async ({ launch }) => {
    const app = await launch();
    const { page } = app;
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    await app.goTo('Town');
    const meter = page.locator('.level-progress__meter');
    // The game now draws on the copy, and leaves this one to the test.
    await meter.evaluate((element) => element.before(element.cloneNode()));
    const seen = { meter: await shows(meter.last(), (element) => void (element.value = element.max / 2)) };

    await app.button('Achievements').click();
    await page.keyboard.press('Tab');
    const tab = page.getByRole('tab', { name: 'Café:' });
    seen.selected = await shows(tab, (element) => void (element.ariaSelected = 'true'));
    seen.focused = await shows(tab, (element) => element.focus({ focusVisible: true }));

    await page.keyboard.press('Escape');
    await app.button('Settings').click();
    const tick = (element) => void (element.checked = true);
    seen.checkbox = await shows(page.getByRole('checkbox', { name: 'Mute' }), tick);
    const radio = page.getByRole('radio', { name: 'Scientific' });
    // Its label turns bold, which is not enough.
    await radio.evaluate(({ parentElement }) => parentElement.lastChild.remove());
    seen.radio = await shows(page.locator('[type=radio][value=scientific]'), tick);
    const button = app.button('Open save folder');
    seen.disabled = await shows(button, (element) => void (element.ariaDisabled = 'true'));

    expect(Object.keys(seen).filter((state) => !seen[state])).toEqual([]);
  });
}
