import { LINKS, SOUNDS } from '../../../renderer/cafe/sounds';
import { PREPARATIONS } from '../../../shared/cafe/content/preparations';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { accessibilityFaults, expect, test } from '../support/test';
import { launchCafe, listenToAnnouncements } from './cafe-page';
import { listenToTones, pitchesOf } from './tones';
import { hireWaiter } from './waiter';
import { busiestShift, emptyAt } from './week-shifts';

const counter = (dish) => ({ type: 'counter', dish });
const table = (index) => ({ type: 'table', table: index });

async function atWork(launch, seeded, hand?) {
  const { app, page, cafe } = await launchCafe(launch, seeded);
  const heard = await listenToAnnouncements(page);
  const waiter = await hireWaiter(page, cafe, hand);
  await cafe.resume();
  return { app, page, cafe, heard, waiter };
}

for (const [hand, floorPlan] of [
  ['mouse', 'sixTables'],
  ['keyboard', 'twoRooms'],
  ['gamepad', 'horseshoe'],
]) {
  test(`by ${hand}, on skates, the player asks, shoos, brews, glazes, serves and bins`, async ({
    launch,
  }) => {
    const twists = ['table-numbers', 'coffee-morning', 'glazing-bar', 'second-bin', 'roller-skates'];
    const game = emptyAt(9, twists, { floorPlan, event: 'cat-on-counter', owned: { relaxed: true } });
    game.seat(1, ['coffee', 'donut'], { unasked: true });
    game.shift.cat = 'coffee';
    const { cafe, heard, waiter } = await atWork(launch, game.cafe, hand);

    async function fetch(dish) {
      const { shift } = await waiter.use(counter(dish));
      // The cat may have got there first.
      if (![...shift.player.tray, ...(shift.player.plain ?? [])].includes(dish))
        await waiter.use(counter(dish));
    }

    for (const target of [counter('coffee'), counter('coffee'), table(1)]) await waiter.use(target);
    await waiter.pass(PREPARATIONS.coffee.steps);
    for (const dish of ['donut', 'coffee']) await fetch(dish);
    for (const target of [{ type: 'glazer' }, table(1)]) await waiter.use(target);
    await expect(cafe.score).not.toHaveText('0');
    await fetch('coffee');
    await waiter.use({ type: 'bin', bin: 1 });

    expect(await heard()).toEqual(
      expect.arrayContaining([
        'The cat has been shooed',
        'Started cooking: Coffee',
        expect.stringMatching(/^Coffee and Donut for Granny Mabel, back/),
        'Needs glazing: Donut',
        'Ready at the counter: Coffee',
        'Picked up Donut, still to be glazed',
        'Glazed Donut',
        expect.stringMatching(/^Served for [\d,]+ points/),
        'Tray emptied',
      ]),
    );
  });
}

test('a chain is counted, climbs in pitch, and is broken by a walk-out that gives its reason', async ({
  launch,
}) => {
  const game = emptyAt(9);
  game.seat(0, ['donut']);
  game.seat(1, ['donut']);
  game.seat(5, ['tea'], { served: ['cake'], patience: 5 * STEPS_PER_SECOND });
  game.shift.player.tray = ['donut', 'donut'];
  const { page, heard, waiter } = await atWork(launch, game.cafe);
  await page.evaluate(() => window.bridge.request('changeSettings', { musicVolume: 0 }));
  const tones = await listenToTones(page);
  const chain = page.getByRole('region', { name: 'Score' }).getByText(/^Chain of/);
  async function expectHeard(sound) {
    const pitches = async () => (await tones()).map(({ hertz }) => hertz);
    await expect.poll(pitches).toEqual(expect.arrayContaining(pitchesOf(sound)));
  }

  await waiter.use(table(1));
  await expect(chain).toHaveText('Chain of 1');
  await expectHeard(LINKS[0]);
  await waiter.use(table(0));
  await expect(chain).toHaveText('Chain of 3');
  await expectHeard(LINKS[2]);

  await waiter.pass(5 * STEPS_PER_SECOND);
  await expect(chain).toBeHidden();
  await expectHeard(SOUNDS.chainEnded);
  expect(await heard()).toEqual(
    expect.arrayContaining([
      'Walk-out, front right: the rest of their order never came',
      'A chain of 3 is broken',
    ]),
  );
});

test('the busiest shift names what is in force, is accessible in a small window, and can be worked', async ({
  launch,
}) => {
  const { app, page, waiter } = await atWork(launch, busiestShift());
  await app.window('setContentSize', 900, 600);
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(900);
  const cards = page.getByRole('region', { name: 'Today’s event and twists' }).getByRole('listitem');
  await expect(cards).toHaveText([
    'Rain',
    'Happy Hour',
    'Table Numbers',
    'Loyalty Cards',
    'Tea Dance',
    'Family Portions',
  ]);
  await expect(page.getByText('It’s happy hour!')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);

  const { shift } = await waiter.pass(0);
  const after = await waiter.work((view) => view.shift.steps > shift.steps + 8 * STEPS_PER_SECOND);
  expect(after.shift.score).toBeGreaterThan(shift.score);
});
