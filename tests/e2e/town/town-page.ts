import { expect } from '@playwright/test';
import { SECOND } from '../../../shared/basics/time';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { prestigeForLevel } from '../../../shared/town/levels';

/** Level 2, with 1,000 coins and the one worker in a Garage on C3. */
export function smallTown({ career }) {
  career.coins = 1000;
  career.town.prestige = prestigeForLevel(2);
  career.town.buildings = [{ id: 1, type: 'garage', x: 2, y: 2, workers: [1] }];
}

/** A second from the round that brings level 5, and makes a courier of the baker in the Van on F3. */
export function townWithNews(game) {
  smallTown(game);
  const { town, cafe } = game.career;
  const baker = { id: 9, experience: { baker: 50, decorator: 0, barista: 0, courier: 0 } };
  town.workers = [...town.workers, baker];
  town.buildings = [...town.buildings, { id: 2, type: 'van', x: 5, y: 2, workers: [9] }];
  town.prestige = prestigeForLevel(5) - 20;
  cafe.manager = { worked: MANAGER_SHIFT - SECOND };
}

/** Opens the Town, and names its parts as a player would find them. */
export async function openTown(app) {
  const { page } = app;
  await app.goTo('Town');
  const lot = (name: string) => page.getByRole('gridcell', { name: new RegExp(`^${name},`) });

  return {
    app,
    page,
    lot,
    coins: page.getByTestId('coins'),
    find: page.getByRole('searchbox', { name: 'Find', exact: true }),
    check: app.button('Confirm'),
    preview: page.getByRole('region', { name: 'Preview' }),
    building: page.getByRole('region', { name: 'Building' }),
    dialog: (name: string) => page.getByRole('dialog', { name }),
    card: (name: string) => page.getByRole('listitem', { name, exact: true }),
    hireButton: (role: string) =>
      page
        .getByRole('listitem')
        .filter({ hasText: role })
        .getByRole('button', { name: /^Hire for/ }),
    tags: page.locator('.town-map__tags .tag'),
    expectLot: (name: string, holds: string) => expect(lot(name)).toHaveAccessibleName(`${name}, ${holds}`),

    drag: async (from, to, steps = 6) => {
      // Unlike a bare move of the mouse, this waits until the thing is there and has come to rest.
      await from.hover();
      await page.mouse.down();
      const { x, y, width, height } = await to.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2, { steps });
      await page.mouse.up();
    },
  };
}

export async function launchTown(launch, seed = smallTown) {
  return openTown(await launch({ seed }));
}
