import { INGREDIENT_IDS } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import type { BenefitLine, ShopWindowView } from '../../../shared/recipes/window/view';
import { msg, msgFor } from '../../../shared/text/phrase';
import { create, setText } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { ingredientUrl } from '../pictures';
import './lines.css';
import { recipeUrl } from './pictures';

export interface Line extends BenefitLine {
  change: 'gained' | 'lost' | 'changed' | 'kept';
}

const CHANGE_NAMES = {
  gained: msgFor('an effect', 'Gain'),
  lost: msgFor('an effect', 'Lose'),
  changed: msgFor('an effect', 'Change'),
};

/** All that the draft would start doing, stop doing, do more or less of, and go on doing. */
export function linesOf({ gained, lost, kept }: Pick<ShopWindowView, 'gained' | 'lost' | 'kept'>): Line[] {
  const marked = (lines: BenefitLine[], change: Line['change']) => lines.map((line) => ({ ...line, change }));
  const without = (lines: BenefitLine[], others: BenefitLine[]) =>
    lines.filter(({ id }) => !others.some((other) => other.id === id));
  // A set that shrinks is in both lists, and is no gain.
  const changed = gained.flatMap((line) =>
    lost
      .filter(({ id }) => id === line.id)
      .map(({ does }) => ({
        ...line,
        does: msg('{now} (Before: {before})', { now: line.does, before: does }),
      })),
  );
  return [
    ...marked(without(gained, lost), 'gained'),
    ...marked(without(lost, gained), 'lost'),
    ...marked(changed, 'changed'),
    ...marked(kept, 'kept'),
  ];
}

function pictureOf(benefit: string): string | undefined {
  const recipe = RECIPE_IDS.find((id) => id === benefit);
  const ingredient = INGREDIENT_IDS.find((id) => `${id}-set` === benefit);
  return recipe ? recipeUrl(recipe, 'small') : ingredient && ingredientUrl(ingredient);
}

/** One effect, chalked on the board. */
export function lineRow({ id, source, change }: Line): Row<Line> {
  const element = create('li', `chalk-line chalk-line--${change}`);
  const words = create('p', '');
  const effect = create('span', '');
  if (change !== 'kept') words.append(create('strong', 'chalk-line__change', say(CHANGE_NAMES[change])), ' ');
  words.append(create('strong', 'chalk-line__source', say(source)), ' ', effect);
  element.append(createPicture('chalk-line__picture', pictureOf(id)), words);
  return { element, update: ({ does }) => setText(effect, say(does)) };
}
