import { formatCount, formatDuration } from '../../shared/basics/format';
import { BOOST_IDS, FILLINGS } from '../../shared/kitchen/content/golden';
import { ITEMS } from '../../shared/kitchen/content/items';
import { PERKS } from '../../shared/kitchen/content/perks';
import type { KitchenEvent } from '../../shared/kitchen/events';
import { imageUrl } from '../art/drawing';
import { drawGoldenDonut } from '../art/kitchen/icons';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { showAmount } from '../ui/numbers';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { describeBoost } from './bakery/boost';
import { BOUGHT, GOLDEN_APPEARS, GOLDEN_CAUGHT, RETIRED, UPGRADED } from './sounds';
import { upgradeNamed } from './shop/upgrade';

/** Tells the player what has happened, in sound and in words. */
export function tell(event: KitchenEvent): void {
  switch (event.type) {
    case 'clicked':
      return;
    case 'bought':
      playSound(BOUGHT[event.item]);
      return announce(
        `Bought ${formatCount(event.quantity, say(ITEMS[event.item].name), say(ITEMS[event.item].plural))}`,
      );
    case 'upgradeBought':
      playSound(UPGRADED);
      return announce(`Bought ${say(upgradeNamed(event.upgrade).name)}`);
    case 'perkBought':
      playSound(UPGRADED);
      return announce(`Bought ${say(PERKS[event.perk].name)}`);
    case 'goldenAppeared':
      playSound(GOLDEN_APPEARS);
      return announce('A golden donut is waiting. Press G to catch it.');
    case 'goldenCaught': {
      const { name, line } = FILLINGS[event.filling];
      playSound(GOLDEN_CAUGHT);
      return showToast({
        title: say(name),
        text: `${describePrize(event)}. “${say(line)}”`,
        picture: imageUrl(drawGoldenDonut()),
      });
    }
    case 'retired':
      playSound(RETIRED);
      return announce(`Fred has retired with ${formatCount(event.sprinkles, 'more sprinkle')}`);
  }
}

function describePrize({ filling, prize }: Extract<KitchenEvent, { type: 'goldenCaught' }>): string {
  if ('donuts' in prize) return `${showAmount(prize.donuts)} donuts`;
  if ('item' in prize) return `One free ${say(ITEMS[prize.item].name)}`;
  const boost = BOOST_IDS.find((id) => id === filling);
  return `${boost ? describeBoost(boost) : 'A bonus'} for ${formatDuration(prize.seconds)}`;
}
