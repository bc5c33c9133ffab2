import { viewSpecial, type SpecialView } from '../cafe/views/special';
import type { Recipes } from '../recipes/state';
import { specialRequests } from '../regulars/wanted';
import { cafeContext } from './context';
import { ignoreEvents } from './events';
import type { Career } from './state';

/** The special is chosen from the book, served in the Café and asked for by the regulars. */
export function viewSpecialIn(career: Career, { found }: Recipes): SpecialView {
  const requests = career.regulars ? specialRequests(career.regulars) : [];
  return viewSpecial(career.cafe, cafeContext(career, ignoreEvents), found, requests);
}
