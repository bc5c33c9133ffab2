// Reads the figures on screen by role, name and test id. Each reader sorts them into `kept`, which are the
// player's for good, and `tuned`, which follow the rules of the day. Advice on what to buy is left out.
import { expect } from '@playwright/test';
import { leaveUnpainted } from '../support/unpainted';
import { settle } from '../whole-game/tour';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
const textOf = async (locator) => tidy(await locator.textContent());
const textsOf = async (locator) => (await locator.allTextContents()).map(tidy);
const labelsOf = (locator) =>
  locator.evaluateAll((elements) => elements.map((element) => element.ariaLabel ?? element.textContent));

/** The groups of `pattern` in each text that it matches. */
const matches = (texts, pattern) => texts.map((text) => pattern.exec(text)?.slice(1)).filter(Boolean);
const table = (texts, pattern) => Object.fromEntries(matches(texts, pattern));
const names = (texts, pattern) => matches(texts, pattern).flat();

/** Null if no paragraph has it. */
async function figureIn(scope, pattern) {
  return names(await textsOf(scope.getByRole('paragraph')), pattern)[0] ?? null;
}

async function definitionsIn(scope) {
  const values = await textsOf(scope.getByRole('definition'));
  return Object.fromEntries((await textsOf(scope.getByRole('term'))).map((term, row) => [term, values[row]]));
}

/** Opens a dialog, reads it and closes it. Undefined if the player has not met its button. */
async function inDialog(app, button, read) {
  if ((await app.button(button).count()) === 0) return undefined;
  const dialog = app.page.getByRole('dialog');
  await app.button(button).click();
  await expect(dialog).toBeVisible();
  await settle(app.page);
  const found = await read(dialog);
  await app.page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  return found;
}

async function inEachTab(dialog, read) {
  const found = [];
  for (const tab of await dialog.getByRole('tab').all()) {
    await tab.click();
    await settle(dialog.page());
    found.push(...(await read()));
  }
  return found;
}

async function readKitchen(app) {
  const { page } = app;
  await settle(page);
  const kitchen = page.getByRole('tabpanel', { name: 'Kitchen' });
  const offers = await labelsOf(kitchen.getByRole('button', { name: /^Buy / }));
  const upgrades = await labelsOf(kitchen.getByRole('region', { name: 'Upgrades' }).getByRole('button'));
  const stats = await inDialog(app, 'Stats', async (dialog) => ({
    totals: await definitionsIn(dialog),
    upgrades: await dialog
      .getByRole('listitem')
      .getByRole('img')
      .evaluateAll((images) => images.map(({ alt }) => alt)),
  }));
  const perks = await inDialog(app, 'Perks', async (dialog) => ({
    unspent: await figureIn(dialog, /^(.+) sprinkles? to spend/),
    earned: await figureIn(dialog, /The (.+) earned so far/),
    bonus: await figureIn(dialog, /make everything (×.+), however/),
    buttons: await labelsOf(dialog.getByRole('button')),
  }));
  return {
    kept: {
      donuts: await textOf(page.getByTestId('donut-count')),
      items: table(offers, /^Buy (.+?): .*\. ([1-9][\d,]*) owned/),
      stats: stats?.totals,
      upgrades: stats?.upgrades,
      sprinkles: perks && { unspent: perks.unspent, earned: perks.earned },
      perks: perks && names(perks.buttons, /^(.+): owned$/),
    },
    tuned: {
      rate: await figureIn(kitchen.getByRole('region', { name: 'Donuts' }), /^(.+) a second$/),
      clickValue: await textOf(page.getByTestId('click-value')),
      prices: table(offers, /^Buy (.+?): (.+)\. [\d,]+ owned/),
      upgradesOnSale: table(upgrades, /^Buy (.+?): (.+? donuts)/),
      sprinkleBonus: perks?.bonus,
      perksOnSale: perks && table(perks.buttons, /^Buy (.+): (.+)$/),
    },
  };
}

async function readShift({ page }) {
  return {
    day: await figureIn(page.getByRole('region', { name: 'Score' }), /^Day (\d+)/),
    clock: await textOf(page.getByTestId('cafe-clock')),
    score: await textOf(page.getByTestId('cafe-score')),
  };
}

/** A shift under way is read and then abandoned, since it hides the menu. */
async function readCafe(app) {
  const { page } = app;
  const menu = page.getByRole('region', { name: 'Café menu' });
  const paused = page.getByRole('region', { name: 'Paused' });
  await app.goTo('Café');
  await expect(menu.or(paused)).toBeVisible();
  await settle(page);
  const shift = (await paused.isVisible()) ? await readShift(app) : null;
  if (shift) {
    await page.evaluate(() =>
      window.bridge.request('command', { place: 'cafe', action: { type: 'abandonShift' } }),
    );
    await expect(menu).toBeVisible();
    await settle(page);
  }
  const day = await textOf(menu.getByRole('heading'));
  const readDays = async () => (await menu.getByRole('group', { name: 'Days' }).ariaSnapshot()).split('\n');
  const days = await readDays();
  // The latest page may hold only days not yet played.
  if (await app.button('Earlier days').isEnabled()) {
    await app.button('Earlier days').click();
    await settle(page);
    days.push(...(await readDays()));
  }
  const wares = await inDialog(app, 'Shop', (dialog) =>
    inEachTab(dialog, () => labelsOf(dialog.getByRole('tabpanel').getByRole('button'))),
  );
  return {
    kept: {
      stars: table(days, /button "(Day \d+) ([1-3]) of 3 stars"/),
      wares: table(wares, /^(.+): (Yours|Wear|Wearing)$/),
    },
    tuned: {
      shift,
      day,
      managerPay: await figureIn(page.getByRole('region', { name: 'Manager' }), /at work: (.+) coins/),
      prices: table(wares, /^(.+): (.+) coins$/),
    },
  };
}

async function goToTown(app) {
  await app.goTo('Town');
  await expect(app.page.getByTestId('prestige')).toHaveText(/\d/);
  await settle(app.page);
}

async function readTown(app) {
  const { page } = app;
  await goToTown(app);
  const lots = await labelsOf(page.getByRole('gridcell'));
  const workers = await inDialog(
    app,
    'Workers',
    async (dialog) => names(await textsOf(dialog.getByRole('heading')), /^Your workers: (.+)$/)[0],
  );
  return {
    kept: {
      name: await textOf(page.getByRole('button', { name: '(rename)' })),
      donuts: await textOf(page.getByTestId('donut-count')),
      coins: await textOf(page.getByTestId('coins')),
      level: await textOf(page.getByTestId('level')),
      prestige: await textOf(page.getByTestId('prestige')),
      buildings: table(lots, /^(\w+), (.+?, (?:manned|un-manned|automated))/),
      workers,
    },
    tuned: {
      prestigePerRound: await figureIn(page.getByRole('tabpanel', { name: 'Town' }), /^\+(.+) each round$/),
      prestigeByLot: table(lots, /^(\w+), .*, (.+) prestige a round/),
    },
  };
}

function readAchievements(app) {
  return inDialog(app, 'Achievements', (dialog) => {
    const earned = app.page.getByText('Earned', { exact: true }).filter({ visible: true });
    return inEachTab(dialog, () =>
      textsOf(dialog.getByRole('listitem').filter({ has: earned }).getByRole('heading')),
    );
  });
}

/** The rate to its last digit, which the screen rounds. */
function readRate({ page }) {
  return page.evaluate(
    () =>
      new Promise((resolve) =>
        window.bridge.onUpdate(({ view }) => resolve(JSON.parse(view).totals.donutsPerSecond)),
      ),
  );
}

/** Starts in the Kitchen. */
export async function readGame(app) {
  await leaveUnpainted(app.page);
  const kitchen = await readKitchen(app);
  const cafe = await readCafe(app);
  const town = await readTown(app);
  return {
    kept: {
      kitchen: kitchen.kept,
      cafe: cafe.kept,
      town: town.kept,
      achievements: await readAchievements(app),
    },
    atLeast: { rate: await readRate(app) },
    tuned: { kitchen: kitchen.tuned, cafe: cafe.tuned, town: town.tuned },
  };
}

/** Reads the preview of an export, and then the game that it brings. */
export async function readImported(app, text) {
  const { page } = app;
  const question = page.getByRole('dialog', { name: 'Import this game?' });
  await app.button('Settings').click();
  await page.getByRole('textbox', { name: 'Export text' }).fill(text);
  await app.button('Import this text').click();
  await expect(question).toBeVisible();
  const preview = await definitionsIn(question);
  // It is shown in the computer's own time zone.
  delete preview.Saved;
  await app.button('Yes, import').click();
  await expect(page.getByTestId('donut-count')).toHaveText(preview['Career donuts']);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { kept, ...rest } = await readGame(app);
  return { kept: { preview, ...kept }, ...rest };
}

/** Adds a postcard to a town that has no friends yet. */
export async function readPostcard(app, text) {
  await goToTown(app);
  const leaderboard = await inDialog(app, 'Friends', async (dialog) => {
    const rows = dialog.getByRole('listitem');
    await dialog.getByLabel('Postcard text').fill(text);
    await app.button('Add postcard').click();
    await expect(rows).toHaveCount(2);
    return names((await rows.allInnerTexts()).map(tidy), /^(.+ prestige)/);
  });
  await settle(app.page);
  return { kept: { leaderboard }, tuned: { coinsWithGift: await textOf(app.page.getByTestId('coins')) } };
}

export async function readSettings(app) {
  const controls = await inDialog(app, 'Settings', async (dialog) => {
    const lines = (await dialog.ariaSnapshot()).split('\n');
    const ticks = matches(lines, /(?:radio|checkbox) "(.+)"( \[checked\])?/);
    return {
      ...Object.fromEntries(ticks.map(([name, checked]) => [name, Boolean(checked)])),
      ...table(lines, /slider "(.+)".*: "(.+)"/),
    };
  });
  const donuts = await textOf(app.page.getByTestId('donut-count'));
  const theme = await app.inMain(({ nativeTheme }) => nativeTheme.themeSource);
  return { kept: { controls, donuts, theme }, tuned: {} };
}
