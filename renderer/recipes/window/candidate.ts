import { CHARACTERS, type CharacterId } from '../../../shared/cafe/content/characters';
import type { IngredientId } from '../../../shared/recipes/content/ingredients';
import { ingredientsOf, RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { msgFor, type Phrase } from '../../../shared/text/phrase';
import { faceUrl } from '../../regulars/faces';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showWhenSeen } from '../../ui/pictures';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import './candidate.css';
import html from './candidate.html?raw';
import { recipeUrl } from './pictures';
import { createKnot } from './ribbons';

export interface Candidate {
  id: RecipeId;
  does: Phrase;
  isNew: boolean;
  /** -1 if it is on none. */
  stand: number;
  asker: CharacterId | undefined;
  /** The ingredients that would make a set. */
  shared: IngredientId[];
  /** Whether the filters let it through. */
  matches: boolean;
}

/** A recipe on the rack. */
export function candidateRow(id: RecipeId, onPick: (recipe: RecipeId) => void): Row<Candidate> {
  const element = stamp(html);
  const button = part(element, '.candidate');
  const find = (name: string) => part(element, `.candidate__${name}`);
  const knots = ingredientsOf(id).map((ingredient) => ({
    ingredient,
    knot: find('parts').appendChild(createKnot(ingredient)),
  }));
  setText(find('name'), say(RECIPES[id].name));
  showWhenSeen(part(element, '.candidate__picture', HTMLImageElement), () => recipeUrl(id, 'listed'));
  onPress(button, () => onPick(id));

  const showAsker = whenChanged((who: CharacterId | null) => {
    setShown(find('asker'), who !== null);
    if (!who) return;
    part(element, '.candidate__face', HTMLImageElement).src = faceUrl(who);
    setText(find('plea'), say('{name} asks to see it.', { name: CHARACTERS[who].name }));
  });

  const update = whenChanged(({ does, isNew, stand, asker, shared, matches }: Candidate) => {
    const isOnStand = stand >= 0;
    setShown(element, matches);
    button.classList.toggle('candidate--on-stand', isOnStand);
    setText(find('does'), say(does));
    setShown(find('tag'), isOnStand || isNew);
    setText(
      find('tag'),
      isOnStand ? say('Stand {number}', { number: stand + 1 }) : say(msgFor('a recipe', 'New')),
    );
    for (const { ingredient, knot } of knots) knot.classList.toggle('knot--lit', shared.includes(ingredient));
    showAsker(asker ?? null);
  });
  return { element, update };
}
