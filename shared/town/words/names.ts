import { msg, type Message, type Phrase } from '../../text/phrase';
import { FIRST_NAMES, SURNAMES, TOWN_NAMES } from '../content/names';
import type { Town } from '../state';

export function workerName(id: number): Phrase {
  const pick = (names: Phrase[]) => names[(id - 1) % names.length] ?? '';
  return msg('{firstName} {surname}', { firstName: pick(FIRST_NAMES), surname: pick(SURNAMES) });
}

/** The player's own text, or our suggestion until they have chosen. */
export function townName({ name }: Pick<Town, 'name'>): string | Message {
  return typeof name === 'string' ? name : TOWN_NAMES[name.suggested];
}
