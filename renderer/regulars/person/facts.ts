import { describeBenefit } from '../../../shared/game/words/benefits';
import { INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { FAVOURS } from '../../../shared/regulars/content/favours';
import { KEEPSAKES } from '../../../shared/regulars/content/keepsakes';
import type { RegularView } from '../../../shared/regulars/view';
import { asList, asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { tokenUrl } from '../../art/regulars/tokens';
import { ingredientUrl, keepsakeUrl } from '../pictures';

interface Fact {
  picture: string;
  heading: Phrase;
  text: Phrase;
  /** Its picture is only a shadow. */
  toCome?: boolean;
}

/** The four things that a regular's page says of them. */
export const FACTS: ((person: RegularView) => Fact)[] = [tastes, home, favour, keepsake];

function tastes({ tastes: { likes, dislikes } }: RegularView): Fact {
  const picture = tokenUrl('tastes');
  const heading = msgFor('what a regular likes', 'Tastes');
  if (likes.length === 0 && !dislikes)
    return { picture, heading, text: msg('Serve a special to find out.'), toCome: true };
  const liked = asList(
    likes.map((id) => INGREDIENTS[id].name),
    'and',
  );
  const text = asSentences(
    likes.length > 0 && msg('Likes {liked}.', { liked }),
    dislikes && msg('Dislikes {disliked}.', { disliked: INGREDIENTS[dislikes].name }),
  );
  return { picture: likes[0] ? ingredientUrl(likes[0]) : picture, heading, text };
}

function home({ happy }: RegularView): Fact {
  const heading = msgFor('where a regular lives', 'Home');
  if (happy) return { picture: tokenUrl('home'), heading, text: msg('Happily at home in your Town.') };
  return { picture: tokenUrl('home'), heading, text: msg('Has no home in your Town yet.'), toCome: true };
}

function favour({ who, given, happy }: RegularView): Fact {
  const picture = tokenUrl('favour');
  const does = describeBenefit(FAVOURS[who]);
  if (!given.favour) return { picture, heading: msg('A favour to come'), text: does, toCome: true };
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
    text: msg('For the Café, one day.'),
    toCome: true,
  };
}
