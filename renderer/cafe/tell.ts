import { formatCount, formatList } from '../../shared/basics/format';
import { CHARACTERS } from '../../shared/cafe/content/characters';
import { TABLE_NAMES } from '../../shared/cafe/content/room';
import type { CafeEvent } from '../../shared/cafe/events';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { dishName } from './dishes';
import { soundOf } from './sounds';

/** Tells the player what has happened, in sound and in words. A screen reader cannot see the floor. */
export function tell(event: CafeEvent): void {
  playSound(soundOf(event));
  const words = describe(event);
  if (words) announce(words);
}

function describe(event: CafeEvent): string | null {
  switch (event.type) {
    case 'ordered': {
      const order = formatList(event.dishes.map(dishName), 'and');
      return `${order} for ${CHARACTERS[event.character].name}, ${TABLE_NAMES[event.table]}`;
    }
    case 'pickedUp':
      return `Picked up ${dishName(event.dish)}`;
    case 'trayFull':
      return 'Tray full';
    case 'binned':
      return 'Tray emptied';
    case 'wrongDish':
      return 'Nothing on your tray for this table';
    case 'served':
      return `Served for ${formatCount(event.points, 'point')}${event.gift ? ' and a gift' : ''}`;
    case 'walkedOut':
      return `Walk-out, ${TABLE_NAMES[event.table]}`;
    case 'shiftEnded':
      return `Closing time: ${formatCount(event.stars, 'star')} and ${formatCount(event.coins, 'coin')}`;
    case 'bought':
      return `Bought ${event.ware}`;
    case 'managerHired':
      return 'Marzipan is hired';
    case 'doorBell':
    case 'starEarned':
      return null;
  }
}
