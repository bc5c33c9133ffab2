import type { RecipeId } from '../../shared/recipes/content/recipes';
import type { RegularView } from '../../shared/regulars/view';
import type { Playthrough } from './playthrough';

/** Meets requests for the special and the window, and reads all that is ready. Doing as one is asked is no decision. */
export function visitRegulars(play: Playthrough, usesWindow = true): void {
  const people = () => play.open({ screen: 'regulars' })?.people ?? [];
  // Each step can open another, so the screen is looked at afresh after each.
  while (people().some((person) => attendTo(play, person, usesWindow)));
}

/** Says whether there was anything to do. */
function attendTo(
  play: Playthrough,
  { who, ready, chaptersRead, request }: RegularView,
  usesWindow: boolean,
): boolean {
  if (ready) {
    play.send({ place: 'regulars', action: { type: 'readChapter', who, chapter: chaptersRead + 1 } });
    return true;
  }
  if (!request || request.kind === 'home') return false;
  if (request.step === 'special') return offerAsSpecial(play, request.recipe);
  return request.step === 'window' && usesWindow && showInWindow(play, request.recipe);
}

/** A request stays met, so the old special goes straight back. */
function offerAsSpecial(play: Playthrough, wanted: RecipeId): boolean {
  const before = play.open({ screen: 'special' })!.special;
  for (const recipe of before ? [wanted, before] : [wanted])
    play.send({ place: 'recipes', action: { type: 'chooseSpecial', recipe } });
  return true;
}

/** Takes an empty stand or else the last, and puts back what was there if the window allows it. */
function showInWindow(play: Playthrough, recipe: RecipeId): boolean {
  const { stands } = play.open({ screen: 'shopWindow' })!.now;
  const arrangeIfAllowed = (arrangement: typeof stands) => {
    const { cost, secondsUntilTurn } = play.open({ screen: 'shopWindow', draft: arrangement })!;
    if (cost === 'turn' && secondsUntilTurn > 0) return false;
    play.send({ place: 'recipes', action: { type: 'arrangeWindow', arrangement } });
    return true;
  };
  // With no stand empty the index is -1, which is the last.
  if (!arrangeIfAllowed(stands.with(stands.indexOf(null), recipe))) return false;
  if (!stands.includes(null)) arrangeIfAllowed(stands);
  return true;
}
