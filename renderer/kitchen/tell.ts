import { FILLINGS } from '../../shared/kitchen/content/golden';
import { ITEMS } from '../../shared/kitchen/content/items';
import { PERKS } from '../../shared/kitchen/content/perks';
import { HALVES, SPLITS } from '../../shared/kitchen/content/split-donuts';
import type { KitchenEvent, Prize } from '../../shared/kitchen/events';
import { describePrize } from '../../shared/kitchen/words/prizes';
import { asSentences, msg, withValues, type Phrase } from '../../shared/text/phrase';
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
    case 'goldenCaught':
      return tellOfGolden(event.prize ? FILLINGS[event.filling] : SPLITS[event.filling], event.prize);
    case 'halfTaken':
      return tellOfGolden(HALVES[event.half], event.prize);
    case 'retired':
      playSound(RETIRED);
      return announce(
        say('Fred has retired with {count, plural, one {# more sprinkle} other {# more sprinkles}}', {
          count: event.sprinkles,
        }),
      );
  }
}

function tellOfGolden({ name, line }: { name: Phrase; line: Phrase }, prize: Prize | null): void {
  const news = prize ? describePrize(prize) : msg('It has two halves. Choose one whenever you like.');
  playSound(GOLDEN_CAUGHT);
  showToast({
    title: say(name),
    text: say(asSentences(news, asQuotation(line))),
    picture: imageUrl(drawGoldenDonut()),
  });
}
