import { goldenDonutsWaiting } from '../kitchen/golden';
import { msg } from '../text/phrase';
import { currentHint } from './hints';
import { nextToMeet } from './introductions';
import { listReady, type Destination, type ReadyItem } from './ready';
import type { Career, Game } from './state';

/** Where it leads is known only once the system has been met. */
export const INTRODUCTION: ReadyItem = {
  id: 'introduction',
  place: 'kitchen',
  text: msg('Fred has something new to show you.'),
};

export function goldenDonutsItem({ kitchen }: Career): ReadyItem {
  const text = msg('{count, plural, one {# golden donut} other {# golden donuts}} waiting', {
    count: goldenDonutsWaiting(kitchen),
  });
  return { id: 'golden', place: 'kitchen', text };
}

/**
 * The ready list for a player who is outside the game's window, where nothing new can be met until they come in.
 * Golden donuts are left out: the tray and the counter-top each show those in their own way.
 */
export function listWaiting({ playing, career }: Game): ReadyItem[] {
  if (playing === 'classic') return [];
  const ready = listReady(career)?.filter(({ id }) => id !== 'golden') ?? [];
  return nextToMeet(career) ? [INTRODUCTION, ...ready] : ready;
}

/** Where Fred's Show me leads, while the player has yet to follow it. */
export function newlyIntroduced(career: Career): Destination | undefined {
  return currentHint(career, 'kitchen')?.leadsTo;
}

/** To be asked as the player arrives, after any introduction. */
export function destinationOf(career: Career, { id, place, opens, door }: ReadyItem): Destination {
  return (id === INTRODUCTION.id && newlyIntroduced(career)) || { place, opens, door };
}
