import { CHARACTER_IDS } from '../cafe/content/characters';
import { viewSpecial, type SpecialRequest, type SpecialView } from '../cafe/views/special';
import type { Recipes } from '../recipes/state';
import { nextChapter } from '../regulars/progress';
import type { Regulars } from '../regulars/state';
import { cafeContext } from './context';
import { ignoreEvents } from './events';
import type { Career } from './state';

/** The special is chosen from the book, served in the Café and asked for by the regulars. */
export function viewSpecialIn(career: Career, { found }: Recipes): SpecialView {
  const requests = career.regulars ? specialsRequested(career.regulars) : [];
  return viewSpecial(career.cafe, cafeContext(career, ignoreEvents), found, requests);
}

function specialsRequested(regulars: Regulars): SpecialRequest[] {
  return CHARACTER_IDS.flatMap((who) => {
    const request = nextChapter(regulars, who)?.request;
    const isOpen = request?.kind === 'special' && !regulars.requestsMet.includes(who);
    return isOpen ? [{ who, recipe: request.recipe }] : [];
  });
}
