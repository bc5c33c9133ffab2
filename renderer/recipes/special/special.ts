import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { msg } from '../../../shared/text/phrase';
import { create, onPress, setAttribute } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import type { SystemScreen } from '../../ui/system-screen';

export const SPECIAL_SCREEN: SystemScreen<'special'> = {
  title: msg('Today’s special'),
  size: 'large',
  mount(body) {
    const showChoices = keyedList<{ recipe: RecipeId; isChosen: boolean }>(
      body,
      ({ recipe }) => recipe,
      ({ recipe }) => {
        const element = create('button', 'button', say(RECIPES[recipe].name));
        onPress(element, () => sendCommand({ place: 'recipes', action: { type: 'chooseSpecial', recipe } }));
        return { element, update: ({ isChosen }) => setAttribute(element, 'aria-pressed', isChosen) };
      },
    );
    return {
      update: ({ choices, special }) =>
        showChoices(choices.map(({ recipe }) => ({ recipe, isChosen: recipe === special }))),
    };
  },
};
