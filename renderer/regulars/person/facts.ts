import { describeBenefit } from '../../../shared/game/words/benefits';
import { INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { FAVOURS } from '../../../shared/regulars/content/favours';
import { KEEPSAKES } from '../../../shared/regulars/content/keepsakes';
import { WISHES } from '../../../shared/regulars/content/wishes';
import type { RegularView } from '../../../shared/regulars/view';
import { describeWish } from '../../../shared/regulars/words/wishes';
import { asList, asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { ingredientUrl } from '../../recipes/pictures';
import { keepsakeUrl, tokenUrl } from '../pictures';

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

function home({ who, resident }: RegularView): Fact {
  const picture = tokenUrl('home');
  if (!resident)
    return {
      picture,
      heading: msgFor('where a regular lives', 'Home'),
      text: msg('In your Town, one day.'),
      toCome: true,
    };
  const wishes = WISHES[who].filter((_, index) => resident.happy || !resident.wishesMet[index]);
  const text = asSentences(
    ...wishes.map((wish) =>
      msgFor('a wish about a home, as a sentence', '{wish}.', { wish: describeWish(wish) }),
    ),
  );
  if (resident.happy) return { picture, heading: msg('Happy at home'), text };
  const heading = resident.home === null ? msg('Wants a home') : msg('At home, but still wants');
  return { picture, heading, text, toCome: true };
}

function favour({ who, given, resident }: RegularView): Fact {
  const picture = tokenUrl('favour');
  const does = describeBenefit(FAVOURS[who]);
  if (!given.favour) return { picture, heading: msg('A favour to come'), text: does, toCome: true };
  const heading = msg('Favour: {name}', { name: FAVOURS[who].name });
  if (resident?.happy || given.settled) return { picture, heading, text: does };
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
