import { CHARACTERS } from '../../../shared/cafe/content/characters';
import type { Destination } from '../../../shared/game/ready';
import { INGREDIENTS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { WHERE_TO_GET } from '../../../shared/recipes/content/larder-words';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { BRANCHES_BEFORE_THE_LAST, CHAPTERS_EACH } from '../../../shared/regulars/content/chapters';
import { SMALL_TALK } from '../../../shared/regulars/content/small-talk';
import type { RegularView, RequestView } from '../../../shared/regulars/view';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { donutUrl, heartUrl, tokenUrl, unknownDonutUrl } from '../pictures';

/** Where a regular's story stands. A button that leads nowhere opens the next chapter. */
export interface NextStep {
  words: Phrase;
  picture: string;
  status: Phrase;
  button?: { label: Phrase; leadsTo?: Destination };
}
type Standing = Omit<NextStep, 'words'>;

const TO_BOOK = {
  label: msg('Open the book'),
  leadsTo: { place: 'kitchen', opens: { screen: 'recipeBook' } },
} as const;
const TO_SPECIAL = {
  label: msg('Choose the special'),
  leadsTo: { place: 'cafe', opens: { screen: 'special' } },
} as const;
const TO_WINDOW = {
  label: msg('Go to the window'),
  leadsTo: { place: 'kitchen', opens: { screen: 'shopWindow' } },
} as const;
const TO_TOWN = { label: msg('Go to the Town'), leadsTo: { place: 'town' } } as const;

const HOURS_A_DAY = 24;

export function nextStep(person: RegularView): NextStep {
  const { who, request, chaptersRead } = person;
  const smallTalk = SMALL_TALK[who][chaptersRead === 0 ? 'before' : 'after'];
  return { words: request?.words ?? smallTalk, ...standing(person) };
}

function standing(person: RegularView): Standing {
  const { request, ready, chaptersRead, hearts } = person;
  if (chaptersRead === CHAPTERS_EACH)
    return {
      picture: tokenUrl('settled'),
      status: msg('This story is told. Any chapter can be read again.'),
    };
  if (ready)
    return {
      picture: tokenUrl('story'),
      status: msg('There is a story to hear.'),
      button: { label: msg('Read chapter {number}', { number: chaptersRead + 1 }) },
    };
  if (!request) return { picture: heartUrl(hearts[chaptersRead] ?? 0), status: whatIsAwaited(person) };
  if (request.step === 'met')
    return {
      picture: tokenUrl('met'),
      status: asSentences(msg('You have seen to that.'), whatIsAwaited(person)),
    };
  return unmetRequest(request);
}

function unmetRequest(request: RequestView): Standing {
  if (request.kind === 'home')
    return {
      picture: tokenUrl('home'),
      status: msg('Find them a home in the Town that suits them.'),
      button: TO_TOWN,
    };
  const [missing] = request.missing;
  if (missing) return { picture: unknownDonutUrl(), status: whereToGet(request.recipe, missing) };

  const recipe = RECIPES[request.recipe].name;
  switch (request.step) {
    case 'special':
      return {
        picture: donutUrl(request.recipe),
        status: msg('{recipe} need only be the special for a moment.', { recipe }),
        button: TO_SPECIAL,
      };
    case 'window':
      return {
        picture: donutUrl(request.recipe),
        status: msg('{recipe} need only be on show for a moment.', { recipe }),
        button: TO_WINDOW,
      };
    case 'riddle':
      return {
        picture: unknownDonutUrl(),
        status: msg('The riddle for {recipe} is open in Fred’s book.', { recipe }),
        button: TO_BOOK,
      };
    default:
      return {
        picture: unknownDonutUrl(),
        status: msg('Solve another riddle, to make room in the book for {recipe}.', { recipe }),
        button: TO_BOOK,
      };
  }
}

/** The ingredient goes unnamed, since it is part of the riddle's answer. */
function whereToGet(recipe: RecipeId, missing: IngredientId): Phrase {
  return asSentences(
    msg('{recipe} needs an ingredient that you do not have yet.', { recipe: RECIPES[recipe].name }),
    WHERE_TO_GET[INGREDIENTS[missing].source],
  );
}

function whatIsAwaited({
  closeEnough,
  managerHours,
  awaits: [awaited],
  awaitsBranches,
}: RegularView): Phrase {
  if (closeEnough && awaitsBranches)
    return msg(
      'The last chapter waits until {count, plural, one {a branch has} other {# branches have}} been opened.',
      { count: BRANCHES_BEFORE_THE_LAST },
    );
  if (closeEnough && awaited) {
    const [other, number] = awaited;
    return msg('What comes next waits for chapter {number} of the story of {name}.', {
      number,
      name: CHARACTERS[other].name,
    });
  }
  if (managerHours === null)
    return msg('Serve them in the Café to fill the next heart, or hire a manager to.');
  return managerHours < 2 * HOURS_A_DAY
    ? msg(
        'Your manager will fill the next heart in about {hours, plural, one {# hour} other {# hours}}. Serving them yourself is quicker.',
        { hours: Math.ceil(managerHours) },
      )
    : msg(
        'Your manager will fill the next heart in about {days, plural, one {# day} other {# days}}. Serving them yourself is quicker.',
        { days: Math.round(managerHours / HOURS_A_DAY) },
      );
}
