import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { TWISTS } from '../../../shared/cafe/content/twists';
import type { Terms } from '../../../shared/cafe/terms';
import { imageUrl } from '../../art/drawing';
import { drawCardToken } from '../../art/weeks/cards';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';

/** A list item for the day's event and for each twist, with its emblem and its name. */
export function listCardsInForce({ event, twists }: Terms, block: 'open-sign' | 'reminder'): HTMLElement[] {
  const cards = [{ id: event, ...DAY_EVENTS[event] }, ...twists.map((id) => ({ id, ...TWISTS[id] }))];
  return cards.map(({ id, name }) => {
    const item = create('li', `${block}__card`);
    item.append(createPicture(`${block}__emblem`, imageUrl(drawCardToken(id))), say(name));
    return item;
  });
}
