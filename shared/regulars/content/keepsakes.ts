import type { CharacterId } from '../../cafe/content/characters';
import { msg, msgFor, type Phrase } from '../../text/phrase';

/** What each regular leaves in the Café. These give their stories away, so are shown only once won. */
// prettier-ignore
export const KEEPSAKES: Record<CharacterId, { name: Phrase; note: Phrase }> = {
  constable: { name: msgFor('a keepsake', 'The station lamp'), note: msg('It stays on whether you move or not.') },
  granny: { name: msgFor('a keepsake', 'A donut in cross-stitch'), note: msg('Forty years, at ten minutes a night.') },
  child: { name: msgFor('a keepsake', 'Fred, asleep, in crayon'), note: msg('It is not a picture. It is instructions.') },
  captain: { name: msgFor('a keepsake', 'The ferry in a bottle'), note: msg('True in every part.') },
  painter: { name: msgFor('a keepsake', 'The twentieth Fred'), note: msg('Not for sale.') },
  banker: { name: msgFor('a keepsake', 'A china pig'), note: msg('He likes to face the room.') },
  gardener: { name: msgFor('a keepsake', 'A pot of forget-me-nots'), note: msg('Keep them damp, and do not eat them.') },
  bear: { name: msgFor('a keepsake', 'A home-made honey pot'), note: msg('That is a flower.') },
};
