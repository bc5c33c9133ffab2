import type { Destination } from '../../shared/game/ready';
import type { ThingsMet } from '../../shared/game/things-met';
import type { Phrase, Said, Value } from '../../shared/text/phrase';

export type Met = Said<ThingsMet>;

export interface Entry {
  name: Phrase;
  /** Gives its URL. It is drawn only if it comes into view. */
  picture: () => string;
  /** A paragraph each. */
  lines: (Value | false | undefined)[];
  /** Fred's word on it. */
  aside?: Phrase;
  /** In place of its chapter's. */
  leadsTo?: Destination;
}

export interface Chapter {
  title: Phrase;
  leadsTo?: Destination;
  entries: Entry[];
}
