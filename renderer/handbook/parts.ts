import type { PlaceName } from '../../shared/game/content/places';
import type { Destination } from '../../shared/game/ready';
import type { ScreenRequest } from '../../shared/game/system-screens';
import type { Phrase, Value } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import type { Entry } from './entry';

export function drawn<Ids extends unknown[]>(draw: (...ids: Ids) => string, ...ids: Ids): Entry['picture'] {
  return () => imageUrl(draw(...ids));
}

export function screen(place: PlaceName, opens: ScreenRequest): Destination {
  return { place, opens };
}

/** A word that the game uses, and what it means. */
export function term(name: Phrase, picture: Entry['picture'], meaning: Value, leadsTo?: Destination): Entry {
  return { name, picture, lines: [meaning], ...(leadsTo && { leadsTo }) };
}
