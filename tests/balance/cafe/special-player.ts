import { sumOf } from '../../../shared/basics/lists';
import type { SpecialChoice, SpecialView } from '../../../shared/cafe/views/special';
import type { RecipeId } from '../../../shared/recipes/content/recipes';
import type { Playthrough } from '../playthrough';

/** A casual simulated player's look at the special. Returns the kinds of decision made. */
export function visitSpecial(play: Playthrough): string[] {
  const board = play.open({ screen: 'special' });
  const recipe = board && pickSpecial(board);
  if (!recipe || recipe === board.special) return [];
  play.send({ place: 'recipes', action: { type: 'chooseSpecial', recipe } });
  return ['special'];
}

/** A story comes first, then whatever would teach the most, then the best tips. The present one wins a tie. */
function pickSpecial({ special, choices }: SpecialView): RecipeId | undefined {
  const tips = ({ opinions }: SpecialChoice) => sumOf(opinions, ({ tip }) => tip);
  const isOn = ({ recipe }: SpecialChoice) => Number(recipe === special);
  const isStillTeaching = (choice: SpecialChoice) => isOn(choice) * choice.untried.length;
  const [best] = choices.toSorted(
    (a, b) =>
      Math.sign(b.askedBy.length) - Math.sign(a.askedBy.length) ||
      isOn(b) * b.askedBy.length - isOn(a) * a.askedBy.length ||
      isStillTeaching(b) - isStillTeaching(a) ||
      b.untried.length - a.untried.length ||
      tips(b) - tips(a) ||
      isOn(b) - isOn(a),
  );
  return best?.recipe;
}
