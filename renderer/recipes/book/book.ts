import { RIDDLES } from '../../../shared/recipes/content/riddles';
import { asSentences, msg } from '../../../shared/text/phrase';
import { setText } from '../../ui/dom';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';

export const BOOK_SCREEN: SystemScreen<'recipeBook'> = {
  title: msg('Recipe book'),
  size: 'full',
  mount: (body) => ({
    update: ({ riddles }) =>
      setText(body, say(asSentences(...riddles.map(({ recipe }) => RIDDLES[recipe].riddle)))),
  }),
};
