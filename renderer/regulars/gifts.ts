import type { CharacterId } from '../../shared/cafe/content/characters';
import { describeBenefit } from '../../shared/game/words/benefits';
import { INGREDIENTS } from '../../shared/recipes/content/ingredients';
import { FAVOURS } from '../../shared/regulars/content/favours';
import { KEEPSAKES } from '../../shared/regulars/content/keepsakes';
import type { Chapter } from '../../shared/regulars/content/story';
import { asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { ingredientUrl } from '../recipes/pictures';
import { keepsakeUrl, tokenUrl } from './pictures';

export interface Gift {
  /** What sort of thing it is, which gives nothing away. */
  kind: Phrase;
  picture: string;
  name: Phrase;
  note: Phrase;
}

export function giftOf(who: CharacterId, gives: NonNullable<Chapter['gives']>): Gift {
  const favour = FAVOURS[who];
  switch (gives) {
    case 'favour': {
      const note = asSentences(describeBenefit(favour), msg('It holds while they are happy at home.'));
      return { kind: msg('A favour'), picture: tokenUrl('favour'), name: favour.name, note };
    }
    case 'keepsake':
      return { kind: msg('A keepsake for the Café'), picture: keepsakeUrl(who), ...KEEPSAKES[who] };
    case 'settled': {
      const note = asSentences(describeBenefit(favour), msg('From now on it holds wherever they live.'));
      return { kind: msg('Their favour, for good'), picture: tokenUrl('settled'), name: favour.name, note };
    }
    default: {
      const { name, description } = INGREDIENTS[gives.ingredient];
      return {
        kind: msg('A new ingredient'),
        picture: ingredientUrl(gives.ingredient),
        name,
        note: description,
      };
    }
  }
}
