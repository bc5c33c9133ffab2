import type { CharacterId } from '../../cafe/content/characters';
import type { Effects } from '../../game/content/benefit';
import { msgFor, type Phrase } from '../../text/phrase';

export interface Favour extends Effects {
  name: Phrase;
}

/** What each regular does while happily at home. `describeBenefit` puts one into words. */
// prettier-ignore
export const FAVOURS: Record<CharacterId, Favour> = {
  constable: { name: msgFor('a favour', 'Held for Questioning'), kitchen: [{ kind: 'goldenPlate', more: 2 }] },
  granny: { name: msgFor('a favour', 'The Good Tray'), recipes: [{ kind: 'tray' }] },
  child: { name: msgFor('a favour', 'Helping'), kitchen: [{ kind: 'presses', perMinute: 4 }] },
  captain: { name: msgFor('a favour', 'Salvage Rights'), kitchen: [{ kind: 'cargo', percent: 10 }] },
  painter: { name: msgFor('a favour', 'Second Thoughts'), recipes: [{ kind: 'secondChange' }] },
  banker: { name: msgFor('a favour', 'Book Value'), town: [{ kind: 'fullRefund' }] },
  gardener: { name: msgFor('a favour', 'The Potting Bench'), town: [{ kind: 'benchTraining', percent: 50 }] },
  bear: { name: msgFor('a favour', 'Slow as Honey'), kitchen: [{ kind: 'boostLength', factor: 1.3 }] },
};
