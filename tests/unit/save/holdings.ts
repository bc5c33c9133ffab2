import type { Game } from '../../../shared/game/state';
import { viewGame, viewTotals } from '../../../shared/game/view';
import { summarise } from '../../../shared/save/summary';
import { townName } from '../../../shared/town/words/names';
import { sayAll } from '../english';

const pick = (from, ...names) => Object.fromEntries(names.map((name) => [name, from[name]]));

/**
 * What a game holds, read only from its views. `kept` is the player's for good, `atLeast` may only rise, and
 * `tuned` follows the rules of the day. The names here are those of the record: when a view is reshaped,
 * change where a value is read from, and leave the record alone.
 */
export function holdingsOf(game: Game) {
  const [kitchen, cafe, town] = (['kitchen', 'cafe', 'town'] as const).map(
    (place) => viewGame(game, place).screen.view,
  );
  const { core, career } = kitchen;
  const stats = viewGame(game, 'kitchen', { screen: 'stats' }).opened.view;
  const { shift, menu } = cafe;
  const items = [core.autoClickers, core.multipliers, career.oven, ...career.machines];
  const classic = viewGame({ ...game, playing: 'classic' }, 'kitchen').screen.view.core;
  const { achievements, ...summary } = summarise(game);
  return {
    kept: {
      ...pick(
        summary,
        'savedAt',
        'playing',
        'classicDonuts',
        'careerDonuts',
        'retirements',
        'coins',
        'level',
      ),
      classicItems: [classic.autoClickers.count, classic.multipliers.count],
      items: Object.fromEntries(items.filter(({ count }) => count > 0).map(({ id, count }) => [id, count])),
      upgrades: career.ownedUpgrades,
      perks: career.retirement.perks.flatMap(({ id, owned }) => (owned ? [id] : [])).sort(),
      ...pick(career, 'bulk', 'goldenDonuts'),
      boosts: career.boosts.map(({ id, secondsLeft }) => [id, secondsLeft]),
      ...pick(career.retirement, 'sprinkles', 'unspent', 'autoBuyer'),
      ...pick(stats, 'lifetimeDonuts', 'donutsThisKitchen', 'handmadeDonuts', 'clicks'),
      ...pick(stats, 'goldenDonutsCaught', 'careerSeconds', 'kitchenSeconds'),
      ...pick(cafe, 'outfit', 'furniture', 'traySize', 'relaxed', 'hasManager'),
      outfits:
        menu?.shop.offers.flatMap(({ ware, status }) =>
          ['worn', 'wearable'].includes(status) ? [ware] : [],
        ) ?? null,
      bestScores: menu?.days.flatMap(({ best }) => (best > 0 ? [best] : [])) ?? null,
      ...pick(town, 'id', 'prestige', 'rounds'),
      name: sayAll(townName(town)),
      buildings: town.buildings.map(({ id, type, x, y }) => [id, type, x, y].join(' ')),
      workers: town.workers.map(({ id, skills, post }) =>
        [id, Object.values(skills).join('/'), post ? `${post.building}.${post.slot}` : 'bench'].join(' '),
      ),
      friends: town.leaderboard.flatMap(({ yours, id, name, prestige }) =>
        yours ? [] : [[id, name, prestige]],
      ),
    },
    atLeast: {
      donutsPerSecond: viewTotals(game).donutsPerSecond,
      classicDonutsPerSecond: classic.donutsPerSecond,
      achievements,
    },
    tuned: {
      ...pick(core, 'donutsPerSecond', 'clickValue'),
      prestigePerRound: town.prestigePerRound,
      managerPay: menu?.manager.pay ?? null,
      shift: shift && {
        ...pick(shift, 'day', 'steps', 'score'),
        ...pick(shift.player, 'x', 'y', 'tray'),
        customers: shift.customers.map((customer) =>
          pick(customer, 'character', 'table', 'phase', 'order', 'served', 'patience'),
        ),
      },
    },
  };
}
