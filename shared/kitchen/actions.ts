import * as z from 'zod';
import { addCapped } from '../basics/counting';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { pin } from './auto-buyer/savings';
import { BULKS, ITEM_IDS, MOST_CLICKS_AT_ONCE } from './content/items';
import { PERK_IDS } from './content/perks';
import { HALF_IDS } from './content/split-donuts';
import { UPGRADES } from './content/upgrades';
import type { KitchenContext } from './context';
import { DonutMaker } from './donut-maker';
import { catchGoldenDonut } from './golden';
import { noteHabit } from './habits';
import { clicksPerPress, recordDonuts } from './production';
import { setupOf, type Setup } from './setup';
import { buyPerk, retire } from './retirement';
import { buyItem, quantityOffered } from './shop';
import { takeHalf } from './split-donuts';
import { offerIdSchema, type Kitchen } from './state';
import { buyAffordableUpgrades, buyUpgrade } from './upgrades';

export const kitchenActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('click'), times: z.int().min(1).max(MOST_CLICKS_AT_ONCE).optional() }),
  z.strictObject({ type: z.literal('buy'), item: z.enum(ITEM_IDS) }),
  z.strictObject({ type: z.literal('setBulk'), bulk: z.literal(BULKS) }),
  z.strictObject({ type: z.literal('buyUpgrade'), upgrade: z.enum(UPGRADES.map(({ id }) => id)) }),
  z.strictObject({ type: z.literal('buyAllUpgrades') }),
  z.strictObject({ type: z.literal('catchGolden') }),
  z.strictObject({ type: z.literal('takeHalf'), half: z.enum(HALF_IDS) }),
  z.strictObject({ type: z.literal('retire') }),
  z.strictObject({ type: z.literal('buyPerk'), perk: z.enum(PERK_IDS) }),
  z.strictObject({ type: z.literal('setAutoBuyer'), on: z.boolean() }),
  z.strictObject({ type: z.literal('saveFor'), offer: offerIdSchema.nullable() }),
]);
export type KitchenAction = z.output<typeof kitchenActionSchema>;

export function applyKitchenAction(kitchen: Kitchen, action: KitchenAction, context: KitchenContext): void {
  const setup = setupOf(kitchen, context);
  switch (action.type) {
    case 'click':
      return click(kitchen, action.times ?? 1, context);
    case 'buy': {
      const quantity = quantityOffered(setup, action.item, kitchen.bulk, kitchen.branch.run.core.donuts);
      buyItem(kitchen, setup, action.item, quantity);
      return context.emit({ type: 'bought', item: action.item, quantity });
    }
    case 'setBulk':
      kitchen.bulk = action.bulk;
      return;
    case 'buyUpgrade':
      buyUpgrade(kitchen, setup, action.upgrade);
      return context.emit({ type: 'upgradeBought', upgrade: action.upgrade });
    case 'buyAllUpgrades': {
      const bought = buyAffordableUpgrades(kitchen, setup);
      if (bought.length === 0)
        throw new Refusal('noUpgradeInReach', msg('No upgrade is within reach, choices aside.'));
      for (const upgrade of bought) context.emit({ type: 'upgradeBought', upgrade });
      return;
    }
    case 'catchGolden':
      return catchGoldenDonut(kitchen, context);
    case 'takeHalf':
      return takeHalf(kitchen, action.half, context);
    case 'retire':
      return context.emit({ type: 'retired', sprinkles: retire(kitchen, setup) });
    case 'buyPerk':
      buyPerk(kitchen, setup.rules, action.perk);
      return context.emit({ type: 'perkBought', perk: action.perk });
    case 'setAutoBuyer':
      requireAutoBuyer(setup);
      kitchen.autoBuyerOn = action.on;
      return;
    case 'saveFor':
      requireAutoBuyer(setup);
      return pin(kitchen, setup, action.offer);
  }
}

function requireAutoBuyer({ output }: Setup): void {
  if (!output.tuning.autoBuyer)
    throw new Refusal('noAutoBuyer', msg('The auto-buyer comes with the Shopping List perk.'));
}

function click(kitchen: Kitchen, times: number, context: KitchenContext): void {
  const made = new DonutMaker(kitchen.branch.run.core).click(clicksPerPress(kitchen, context).times(times));
  recordDonuts(kitchen, made);
  kitchen.handmadeDonuts = kitchen.handmadeDonuts.plus(made);
  kitchen.clicks = addCapped(kitchen.clicks, times);
  noteHabit(kitchen, 'clicks', times);
  context.emit({ type: 'clicked', donuts: made.toString() });
}
