import { newRandom, randomChoice } from '../../../shared/basics/random';
import { SECOND } from '../../../shared/basics/time';
import { readSave } from '../../../shared/save/read';
import { allLots } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { releasedText } from '../../fixtures/released';
import { kitchenWith } from '../kitchen/kitchens';
import { expect, test } from '../support/test';
import { settle } from '../whole-game/tour';
import { launchTown, openTown, townWithNews } from './town-page';

const figureIn = (text) => Number(/[+−]?[\d,]+/.exec(text)[0].replace('−', '-').replaceAll(',', ''));

test('in the 180-day town, a building is found by name and replaced in four actions, and the change is undone', async ({
  launch,
}) => {
  const game = readSave(releasedText('day-180.json'));
  game.career.coins = 500_000;
  const canteen = 'A10';
  const { town } = game.career;
  town.buildings = town.buildings.map((one) => (lotName(one) === canteen ? { ...one, workers: [] } : one));
  const { app, page, lot, coins, check, preview, tags, card, find, dialog } = await openTown(
    await launch({ game }),
  );
  await app.resize(900, 600);
  const rate = async () => figureIn(await page.locator('.level-progress__rate').innerText());
  const rateBefore = await rate();

  /** With the preview showing and nothing paid, confirms, and holds the result to it. */
  async function expectReplaced(confirm) {
    await expect(preview).toContainText(`Windmill in place of the Canteen on ${canteen}`);
    const net = figureIn(
      await preview.getByRole('listitem').filter({ hasText: 'Coins, in all' }).locator('strong').innerText(),
    );
    const gain = figureIn(await preview.locator('.outcome__gain').first().innerText());
    await expect(preview.getByText('Coins, in all')).toBeInViewport({ ratio: 1 });
    await expect(coins).toHaveText('500,000');
    await confirm();
    await expect(lot(canteen)).toHaveAccessibleName(/Windmill/);
    await expect(coins).toHaveText((500_000 + net).toLocaleString('en'));
    expect(await rate()).toBe(rateBefore + gain);
  }

  async function expectUndone() {
    await expect(lot(canteen)).toHaveAccessibleName(/Canteen, un-manned/);
    await expect(coins).toHaveText('500,000');
    expect(await rate()).toBe(rateBefore);
  }

  await test.step('by mouse', async () => {
    await find.fill('un-manned canteen');
    await expect(tags).toHaveText([canteen]);
    await app.button(`Replace the Canteen on ${canteen}`).click();
    const gains = dialog('Replace the Canteen').locator('.shop-card__exchange li:first-child strong');
    await expect(gains.first()).toBeInViewport();
    const onCards = (await gains.allInnerTexts()).map(figureIn);
    expect(onCards).toEqual(onCards.toSorted((first, second) => second - first));
    await app.button('Choose Windmill').click();
    await expectReplaced(() => check.click());
    await app.button('Undo').hover();
    await expect(page.getByRole('tooltip')).toContainText(
      /Replacing the Canteen on \w+ with the Windmill.*coins/s,
    );
    await app.button('Undo').click();
    await expectUndone();
  });

  await test.step('by keyboard', async () => {
    await page.keyboard.type('fUNMANNED cantéen');
    await page.keyboard.press('Shift+Enter');
    await page.keyboard.type('windmill\n');
    await expect(check).toBeFocused();
    await expectReplaced(() => page.keyboard.press('Enter'));
    await page.keyboard.press('ControlOrMeta+z');
    await expectUndone();
    await expect(app.button('Undo')).toBeDisabled();
  });

  await test.step('from a card’s count', async () => {
    await page.keyboard.type('b');
    const owned = card('Office').getByRole('button', { name: /in town/ });
    const count = figureIn(await owned.innerText());
    await owned.click();
    await expect(page.getByRole('region', { name: 'Found' })).toContainText(
      new RegExp(`\\b${count} lots? found`),
    );
    await expect(find).toBeFocused();
  });

  await test.step('a full town dismisses before it hires', async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.type('w');
    await app.button('Make room').first().click();
    await app.button('Yes, dismiss').click();
    await expect(dialog('Workers')).toContainText('Your workers: 249');
    await expect(app.button('Hire for').first()).toBeFocused();
  });
});

test('the keyboard has the map in hand, and workers are taken, dismissed and told of', async ({ launch }) => {
  const { app, page, lot, coins, preview, dialog, building, find } = await launchTown(launch, (game) => {
    townWithNews(game);
    kitchenWith({ donuts: 20_000 })(game);
  });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await test.step('keys act on the lot under the cursor, and arrows move among cards', async () => {
    await expect(lot('C3')).toBeFocused();
    await press('Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Delete');
    await expect(preview).toContainText(/Sell the Van.*Saffron Bagel goes to the bench/s);
    await press('Escape', 'r');
    const cards = dialog('Replace the Van on F3').locator('.shop-card__choose');
    await cards.first().waitFor();
    await press('ArrowDown');
    await expect(cards.first()).toBeFocused();
    await press('ArrowRight', 'ArrowDown');
    await expect(cards.nth(4)).toBeFocused();
    await press('ArrowUp', 'ArrowUp');
    await expect(page.getByRole('searchbox', { name: 'Search the shop' })).toBeFocused();
    await press('Escape');
    await expect(lot('F3')).toBeFocused();
  });

  await test.step('a seated worker shows what their building would lose', async () => {
    await app.button('Change the worker in slot 1').click();
    await page.getByRole('searchbox', { name: 'Search the workers' }).fill('garage');
    await expect(dialog('Who works here?').locator('.worker-card')).toHaveText([
      /Pip Crumb.*Their building\s*\+0/s,
    ]);
    await dialog('Who works here?').getByRole('button', { name: 'Close' }).click();
  });

  await test.step('news is told, and kept', async () => {
    await app.button('Back to the town').click();
    const heard = await page.evaluateHandle(() => {
      const said = [];
      const listener = new MutationObserver((changes) =>
        said.push(...changes.flatMap(({ target }) => (target.ariaLive ? target.textContent : []))),
      );
      listener.observe(document.body, { childList: true, subtree: true });
      return said;
    });
    await app.moveClock(2 * SECOND);
    await expect(page.getByRole('region', { name: 'Your town' })).toContainText(
      /More land\s*7 × 7.*Saffron Bagel\s*Baker\s*Courier.*New buildings/s,
    );
    expect((await heard.jsonValue()).join(' ')).toMatch(/from Baker to Courier/);
    expect((await heard.jsonValue()).join(' ')).toMatch(/Column G and row 7 are new/);
  });

  await test.step('a dismissal asks first, and Undo leaves the focus somewhere', async () => {
    await press('w');
    await app.button('Dismiss: Saffron Bagel').click();
    await expect(dialog('Dismiss Saffron Bagel?')).toContainText(
      'The Van on F3 would be left un-manned: −10',
    );
    await press('Enter');
    await expect(dialog('Workers')).toContainText('Your workers: 2');
    await app.button('Dismiss: Saffron Bagel').click();
    await app.button('Yes, dismiss').click();
    await expect(dialog('Workers')).toContainText('Your workers: 1');
    await press('Escape');

    const before = await coins.innerText();
    await press('b');
    await page.keyboard.type('garage\n');
    await lot('A1').press('Enter');
    await press('Enter');
    await building.getByRole('button', { name: 'Move' }).focus();
    await press('ControlOrMeta+z');
    await expect(coins).toHaveText(before);
    await expect(lot('A1')).toBeFocused();
  });

  await test.step('Find suggests searches, and knows lots, keywords and workers', async () => {
    const found = page.locator('.match__name');
    await find.click();
    await app.button('Un-manned').click();
    await expect(found).toHaveText(['Van: F3']);
    for (const [typed, lots] of Object.entries({
      pip: ['Garage: C3'],
      reach: ['Van: F3'],
      basic: ['Garage: C3', 'Van: F3'],
      g7: ['Empty lot: G7'],
    })) {
      await find.fill(typed);
      await expect(found).toHaveText(lots);
    }
    await press('Enter');
    await expect(lot('G7')).toBeFocused();
  });

  await test.step('arrows along the tabs keep the focus there', async () => {
    await find.fill('van');
    await app.goTo('Café');
    await page.getByRole('tab', { name: 'Café' }).press('ArrowRight');
    await expect(find).toBeEmpty();
    await expect(page.getByRole('tab', { name: 'Town' })).toBeFocused();
  });

  await test.step('Stats counts the undo', async () => {
    await app.goTo('Kitchen');
    await app.button('Stats').click();
    await expect(dialog('Stats')).toContainText(/Changes to the Town undone\s*1/);
  });
});

test('no run of the Town’s keys drops the focus', async ({ launch }) => {
  const { page } = await launchTown(launch, (game) => {
    townWithNews(game);
    const { career } = game;
    career.coins = 100_000;
    const offices = allLots(6).filter(({ y }) => y !== 2);
    career.town.buildings = [
      ...career.town.buildings,
      ...offices.map((lot, index) => ({ id: index + 3, type: 'office', ...lot, workers: [] })),
    ];
  });
  const keys =
    'Enter Enter Enter Escape ArrowDown ArrowDown ArrowRight ArrowUp Tab b w f r m Delete ControlOrMeta+z';
  const random = newRandom(3);
  const pressed = [];
  while (pressed.length < 120) {
    pressed.push(randomChoice(random, keys.split(' ')));
    await page.keyboard.press(pressed.at(-1));
    await settle(page);
    const isHeld = await page.evaluate(
      () => document.activeElement !== document.body && document.activeElement.checkVisibility(),
    );
    expect(isHeld, `after ${pressed.slice(-6).join(', ')}`).toBe(true);
  }
});
