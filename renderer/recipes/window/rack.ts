import type { WindowScreenView } from '../../../shared/game/shop-window';
import { INGREDIENT_IDS, INGREDIENTS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { ingredientsOf, type RecipeId } from '../../../shared/recipes/content/recipes';
import { TOPICS } from '../../../shared/recipes/content/window';
import type { Phrase } from '../../../shared/text/phrase';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { candidateRow, type Candidate } from './candidate';
import './rack.css';
import html from './rack.html?raw';
import { TOPIC_NAMES } from './words';

/** The recipes found, to be put on the chosen stand. */
export function mountRack(root: HTMLElement, onPick: (recipe: RecipeId) => void) {
  const rack = root.appendChild(stamp(html));
  const list = part(rack, '.rack__recipes');
  const setNote = part(rack, '.rack__note--set');
  const buttons = roveAmong(list, '.candidate');
  const showRows = keyedList<Candidate>(
    list,
    ({ id }) => id,
    ({ id }) => candidateRow(id, onPick),
  );
  const filterIngredient = mountFilter(
    part(rack, '.rack__filter--ingredient', HTMLSelectElement),
    INGREDIENT_IDS,
    (id) => INGREDIENTS[id].name,
  );
  const filterTopic = mountFilter(
    part(rack, '.rack__filter--topic', HTMLSelectElement),
    TOPICS,
    (topic) => TOPIC_NAMES[topic],
  );
  /** Those that are new or asked for come first. The order holds while the screen is open, so nothing moves under the pointer. */
  let leading: RecipeId[] | undefined;
  let latest: [WindowScreenView, number];

  rack.addEventListener('change', () => {
    update(...latest);
    list.scrollTo(0, 0);
  });

  function update(view: WindowScreenView, chosen: number): void {
    latest = [view, chosen];
    const { recipes, requests, draft, setBonuses } = view;
    const askerOf = (id: RecipeId) => requests.find(({ recipe }) => recipe === id)?.who;
    const ingredient = filterIngredient(recipes.flatMap(({ id }) => ingredientsOf(id)));
    const topic = filterTopic(recipes.flatMap(({ topics }) => topics));
    const sharedWithOthers = (id: RecipeId): IngredientId[] =>
      draft.stands.flatMap((other, stand) =>
        other && other !== id && stand !== chosen ? ingredientsOf(other) : [],
      );
    const first = (leading ??= [
      ...recipes.filter(({ isNew }) => isNew).map(({ id }) => id),
      ...requests.map(({ recipe }) => recipe),
    ]);

    const candidates = recipes
      .toSorted((one, other) => first.lastIndexOf(other.id) - first.lastIndexOf(one.id))
      .map((recipe) => ({
        ...recipe,
        stand: draft.stands.indexOf(recipe.id),
        asker: askerOf(recipe.id),
        shared: sharedWithOthers(recipe.id),
        matches:
          (!ingredient || ingredientsOf(recipe.id).includes(ingredient)) &&
          (!topic || recipe.topics.includes(topic)),
      }));
    setText(part(rack, '.rack__title'), say('Choose for stand {number}', { number: chosen + 1 }));
    showRows(candidates);
    buttons.refresh();
    setShown(part(rack, '.rack__note--none'), !candidates.some(({ matches }) => matches));
    setShown(setNote, ingredient !== undefined);
    if (ingredient)
      setText(
        setNote,
        say('Set bonus, for each one on show after the first. {does}', { does: setBonuses[ingredient] }),
      );
  }

  return { update, focus: buttons.focus };
}

/** Returns a function that offers only those of `choices` that are of use, and gives the one chosen. */
function mountFilter<Choice extends string>(
  select: HTMLSelectElement,
  choices: readonly Choice[],
  nameOf: (choice: Choice) => Phrase,
): (useful: Choice[]) => Choice | undefined {
  const options = choices.map((choice) => ({
    choice,
    option: select.appendChild(new Option(say(nameOf(choice)), choice)),
  }));
  return (useful) => {
    for (const { choice, option } of options) setShown(option, useful.includes(choice));
    return choices.find((choice) => choice === select.value);
  };
}
