import { Amount } from '../../shared/basics/amount';
import { DAY } from '../../shared/basics/time';
import { PERK_IDS } from '../../shared/kitchen/content/perks';
import { UPGRADES } from '../../shared/kitchen/content/upgrades';
import { countOf } from '../../shared/kitchen/counts';
import { newBranch, newKitchen, type Kitchen } from '../../shared/kitchen/state';

/** A Kitchen months in, made at once rather than played: every machine and perk, and the auto-buyer on. */
export function lateKitchen(): Kitchen {
  const kitchen: Kitchen = {
    ...newKitchen(1),
    branch: {
      ...newBranch(),
      run: {
        core: { donuts: new Amount('4e27'), autoClickers: 620, multipliers: 120 },
        ovenLevel: 18,
        machines: {
          fryer: 385,
          glazer: 355,
          conveyor: 325,
          robot: 290,
          orchard: 250,
          volcano: 215,
          portal: 170,
          planet: 125,
        },
        upgrades: [],
        donutsMade: new Amount('8e29'),
        timePlayed: 20 * DAY,
        pinned: null,
      },
      donutsMade: new Amount('1e30'),
      sprinkles: 17_000,
      perks: [...PERK_IDS],
    },
    retirements: 11,
    bestOvenLevel: 18,
    lifetimeDonuts: new Amount('1e30'),
    handmadeDonuts: new Amount('3e28'),
    clicks: 650_000,
    timePlayed: 120 * DAY,
    habits: { clicks: 10_000, goldenDonuts: 24, notedAt: 120 * DAY },
    history: Array.from({ length: 64 }, (_, index) => 24 * (index / 63) ** 0.2),
  };
  for (const { id, needs, rival = '' } of UPGRADES) {
    const [count, item] = needs;
    if (countOf(kitchen, item) >= count && !kitchen.branch.run.upgrades.includes(rival))
      kitchen.branch.run.upgrades.push(id);
  }
  return kitchen;
}
