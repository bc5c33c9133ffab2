import { CHARACTERS, type CharacterId } from '../../shared/cafe/content/characters';
import type { FloorPlan } from '../../shared/cafe/content/floor-plans';
import { nameOfItem } from '../../shared/cafe/content/menu-items';
import { WARES } from '../../shared/cafe/content/shop';
import type { CafeEvent } from '../../shared/cafe/events';
import type { Verdict } from '../../shared/cafe/special';
import { asList, msg, msgFor, type Phrase } from '../../shared/text/phrase';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { soundOf, SOUNDS } from './sounds';

/** Tells the player what has happened, in sound and in words. A screen reader cannot see the floor. */
export function tell(event: CafeEvent, plan: FloorPlan | undefined): void {
  playSound(soundOf(event));
  if (event.type === 'served' && event.verdict?.tip) playSound(SOUNDS.tip);
  const words = describe(event, plan);
  if (words) announce(say(words));
  if (event.type === 'served' && event.verdict)
    announce(say(describeVerdict(event.character, event.verdict)));
}

function describe(event: CafeEvent, plan: FloorPlan | undefined): Phrase | null {
  const table = ('table' in event && plan?.tables[event.table]?.name) || '';
  switch (event.type) {
    case 'ordered': {
      const order = asList(event.dishes.map(nameOfItem), 'and');
      return msg('{order} for {customer}, {table}', {
        order,
        customer: CHARACTERS[event.character].name,
        table,
      });
    }
    case 'pickedUp':
      return msg('Picked up {dish}', { dish: nameOfItem(event.dish) });
    case 'trayFull':
      return msg('Tray full');
    case 'binned':
      return msg('Tray emptied');
    case 'wrongDish':
      return msg('Nothing on your tray for this table');
    case 'served':
      return event.gift
        ? msg('Served for {points, plural, one {# point} other {# points}} and a gift', {
            points: event.points,
          })
        : msg('Served for {points, plural, one {# point} other {# points}}', { points: event.points });
    case 'walkedOut':
      return msgFor('a customer has left unserved', 'Walk-out, {table}', { table });
    case 'shiftEnded':
      return msg(
        'Closing time: {stars, plural, one {# star} other {# stars}} and {coins, plural, one {# coin} other {# coins}}',
        { stars: event.stars, coins: event.coins },
      );
    case 'bought':
      return msg('Bought {ware}', { ware: WARES[event.ware].name });
    case 'managerHired':
      return msg('Marzipan is hired');
    case 'changedMind':
    case 'cookingStarted':
    case 'cookingDone':
    case 'notReady':
    case 'glazed':
    case 'catMoved':
    case 'danceBegan':
    case 'lightsChanged':
    case 'cheered':
    case 'chainEnded':
    case 'managerWorked':
    case 'doorBell':
    case 'starEarned':
      return null;
  }
}

function describeVerdict(who: CharacterId, { opinion, tip }: Verdict): Phrase {
  const customer = CHARACTERS[who].name;
  if (tip > 0)
    return msg('{customer} likes the special, and tips {tip, plural, one {# coin} other {# coins}}', {
      customer,
      tip,
    });
  return opinion === 'dislikes'
    ? msg('{customer} dislikes the special', { customer })
    : msg('{customer} does not mind the special', { customer });
}
