import { BOOST_IDS, BOOSTS, FILLINGS } from '../../shared/kitchen/content/golden';
import { ITEMS } from '../../shared/kitchen/content/items';
import { PERKS } from '../../shared/kitchen/content/perks';
import type { KitchenEvent } from '../../shared/kitchen/events';
import { asAmount, asDuration, asSentences, msg, withValues, type Phrase } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { drawGoldenDonut } from '../art/kitchen/icons';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { upgradeNamed } from './parts/upgrade-named';
import { asQuotation } from './parts/wording';
import { BOUGHT, GOLDEN_APPEARS, GOLDEN_CAUGHT, RETIRED, UPGRADED } from './sounds';

/** Tells the player what has happened, in sound and in words. */
export function tell(event: KitchenEvent): void {
  switch (event.type) {
    case 'clicked':
      return;
    case 'bought':
      playSound(BOUGHT[event.item]);
      return announce(
        say('Bought {things}', { things: withValues(ITEMS[event.item].counted, { count: event.quantity }) }),
      );
    case 'upgradeBought':
      playSound(UPGRADED);
      return announce(say('Bought {name}', { name: upgradeNamed(event.upgrade).name }));
    case 'perkBought':
      playSound(UPGRADED);
      return announce(say('Bought {name}', { name: PERKS[event.perk].name }));
    case 'goldenAppeared':
      playSound(GOLDEN_APPEARS);
      return announce(say('A golden donut is waiting. Press {key} to catch it.', { key: 'G' }));
    case 'goldenCaught': {
      const { name, line } = FILLINGS[event.filling];
      playSound(GOLDEN_CAUGHT);
      return showToast({
        title: say(name),
        text: say(asSentences(describePrize(event), asQuotation(line))),
        picture: imageUrl(drawGoldenDonut()),
      });
    }
    case 'retired':
      playSound(RETIRED);
      return announce(
        say('Fred has retired with {count, plural, one {# more sprinkle} other {# more sprinkles}}', {
          count: event.sprinkles,
        }),
      );
  }
}

function describePrize({ filling, prize }: Extract<KitchenEvent, { type: 'goldenCaught' }>): Phrase | null {
  if ('donuts' in prize)
    return msg('{count, plural, one {# donut} other {# donuts}}.', { count: asAmount(prize.donuts) });
  if ('item' in prize) return msg('One free {name}.', { name: ITEMS[prize.item].name });
  const boost = BOOST_IDS.find((id) => id === filling);
  if (!boost) return null;
  const values = { factor: BOOSTS[boost].factor, time: asDuration(prize.seconds) };
  return BOOSTS[boost].lifts === 'hand'
    ? msg('Your clicks ×{factor} for {time}.', values)
    : msg('Everything ×{factor} for {time}.', values);
}
