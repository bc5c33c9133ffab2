import type { RecipeId } from '../../shared/recipes/content/recipes';
import type { RegularView } from '../../shared/regulars/view';
import type { Playthrough } from './playthrough';

/** Meets requests for the special and the window, and reads all that is ready. Returns the kinds of decision made. */
export function visitRegulars(play: Playthrough): string[] {
  const people = () => play.open({ screen: 'regulars' })?.people ?? [];
  const decisions = new Set<string>();
  // Each step can open another, so the screen is looked at afresh after each.
  const takeAStep = () =>
    people().some((person) => {
      const decision = attendTo(play, person);
      return decision && decisions.add(decision);
    });
  while (takeAStep());
  return [...decisions];
}

function attendTo(play: Playthrough, { who, ready, chaptersRead, request }: RegularView): string | null {
  if (ready) {
    play.send({ place: 'regulars', action: { type: 'readChapter', who, chapter: chaptersRead + 1 } });
    return 'chapter';
  }
  if (!request || request.kind === 'home') return null;
  if (request.step === 'special') return offerAsSpecial(play, request.recipe);
  return request.step === 'window' ? showInWindow(play, request.recipe) : null;
}

/** A request stays met, so the old special goes straight back. */
function offerAsSpecial(play: Playthrough, wanted: RecipeId): string {
  const before = play.open({ screen: 'special' })!.special;
  for (const recipe of before ? [wanted, before] : [wanted])
    play.send({ place: 'recipes', action: { type: 'chooseSpecial', recipe } });
  return 'request';
}

/** Takes an empty stand or else the last, and puts back what was there if the window allows it. */
function showInWindow(play: Playthrough, recipe: RecipeId): string | null {
  const { stands } = play.open({ screen: 'shopWindow' })!.now;
  const arrangeIfAllowed = (arrangement: typeof stands) => {
    const { cost, secondsUntilTurn } = play.open({ screen: 'shopWindow', draft: arrangement })!;
    if (cost === 'turn' && secondsUntilTurn > 0) return false;
    play.send({ place: 'recipes', action: { type: 'arrangeWindow', arrangement } });
    return true;
  };
  // With no stand empty the index is -1, which is the last.
  if (!arrangeIfAllowed(stands.with(stands.indexOf(null), recipe))) return null;
  if (!stands.includes(null)) arrangeIfAllowed(stands);
  return 'request';
}
