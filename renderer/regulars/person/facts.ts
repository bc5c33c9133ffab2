import { CHARACTERS } from '../../../shared/cafe/content/characters';
import { DISHES } from '../../../shared/cafe/content/dishes';
import { describeBenefit } from '../../../shared/game/words/benefits';
import { FAVOURS } from '../../../shared/regulars/content/favours';
import { KEEPSAKES } from '../../../shared/regulars/content/keepsakes';
import type { RegularView } from '../../../shared/regulars/view';
import { asList, asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { TOKENS } from '../../art/regulars/tokens';
import { keepsakeUrl } from '../pictures';

interface Fact {
  picture: string;
  heading: Phrase;
  text: Phrase;
  /** Its picture is only a shadow. */
  toCome?: boolean;
}

/** The four things that a regular's page says of them. */
export const FACTS: ((person: RegularView) => Fact)[] = [tastes, home, favour, keepsake];

function tastes({ who }: RegularView): Fact {
  const dishes = asList(
    CHARACTERS[who].favourites.map((dish) => DISHES[dish].name),
    'and',
  );
  return {
    picture: TOKENS.tastes,
    heading: msgFor('what a regular likes', 'Tastes'),
    text: msg('Often orders {dishes}.', { dishes }),
  };
}

function home({ happy }: RegularView): Fact {
  const heading = msgFor('where a regular lives', 'Home');
  if (happy) return { picture: TOKENS.home, heading, text: msg('Happily at home in your Town.') };
  return { picture: TOKENS.home, heading, text: msg('Has no home in your Town yet.'), toCome: true };
}

function favour({ who, given, happy }: RegularView): Fact {
  const picture = TOKENS.favour;
  const does = describeBenefit(FAVOURS[who]);
  if (!given.favour)
    return { picture, heading: msg('A favour, once they have a home'), text: does, toCome: true };
  const heading = msg('Favour: {name}', { name: FAVOURS[who].name });
  if (happy || given.settled) return { picture, heading, text: does };
  return {
    picture,
    heading,
    text: asSentences(msg('On hold until they are happy at home.'), does),
    toCome: true,
  };
}

function keepsake({ who, given }: RegularView): Fact {
  const picture = keepsakeUrl(who);
  if (given.keepsake) return { picture, heading: KEEPSAKES[who].name, text: KEEPSAKES[who].note };
  return {
    picture,
    heading: msg('A keepsake'),
    text: msg('They may leave something in the Café one day.'),
    toCome: true,
  };
}
