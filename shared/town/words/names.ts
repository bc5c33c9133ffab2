import { isVisible, shortenName, tidyName } from '../../basics/names';
import { msg, type Message, type Phrase } from '../../text/phrase';
import { FIRST_NAMES, SURNAMES, TOWN_NAMES } from '../content/names';
import { SHORT_TOWN_NAME } from '../content/numbers';
import type { Town } from '../state';

export function workerName(id: number): Phrase {
  const pick = (names: Phrase[]) => names[(id - 1) % names.length] ?? '';
  return msg('{firstName} {surname}', { firstName: pick(FIRST_NAMES), surname: pick(SURNAMES) });
}

/** The player's own text, or our suggestion until they have chosen. An old save or postcard may hold a name that cannot be seen. */
export function townName({ name }: Pick<Town, 'name'>): string | Message {
  if (typeof name !== 'string') return TOWN_NAMES[name.suggested];
  return isVisible(name) ? tidyName(name) : msg('Nameless Town');
}

/** For a postcard's `name`, and for the name of a file. */
export function shortTownName(name: string): string {
  return shortenName(name, SHORT_TOWN_NAME);
}
