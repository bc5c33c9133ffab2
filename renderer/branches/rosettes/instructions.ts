import type { RosettesView } from '../../../shared/branches/rosettes/view';
import { FORKS } from '../../../shared/kitchen/content/forks';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { asList, msg, msgFor } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawUpgrade } from '../../art/kitchen/icons';
import { create, part, setShown, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { createOption } from '../parts/option';
import { act } from '../twists/act';
import './instructions.css';
import html from './instructions.html?raw';

type Rule = NonNullable<RosettesView['retireRule']>;

/** The settings that two privileges bring: when Fred retires, and which side of each choice is bought. */
export function mountInstructions(root: HTMLElement): (view: RosettesView) => void {
  const page = root.appendChild(stamp(html));
  const find = (name: string) => part(page, `.instructions__${name}`);
  let showPercent: ((percent: Rule['percent']) => void) | undefined;
  const showFavourites = mountSides(find('sides'));

  return ({ retireRule, favourites }) => {
    setShown(find('rule'), retireRule !== null);
    setShown(find('sides'), favourites !== null);
    if (favourites) showFavourites(favourites);
    if (!retireRule) return;
    showPercent ??= mountPercents(find('percents'), retireRule.choices);
    showPercent(retireRule.percent);
    setText(
      find('limit'),
      say(
        'He goes once retiring would raise the sprinkles’ bonus by this much, up to {most, plural, one {once} other {# times}} while you are away.',
        { most: retireRule.mostAlone },
      ),
    );
  };
}

// Both write only when the game's choice changes, or a view sent just before a click would undo it.

function mountPercents(root: HTMLElement, choices: Rule['choices']): (percent: Rule['percent']) => void {
  const options = [null, ...choices].map((percent) => {
    const name =
      percent === null ? msgFor('when Fred retires', 'Only when told') : msg('At +{percent}%', { percent });
    const { element, radio } = createOption({ group: 'retire-at', name }, () =>
      act({ type: 'setRetireAt', percent }),
    );
    root.append(element);
    return { percent, radio };
  });
  return whenChanged((chosen) => {
    for (const { percent, radio } of options) radio.checked = percent === chosen;
  });
}

function mountSides(root: HTMLElement): (favourites: string[]) => void {
  const options = FORKS.flatMap(({ id: group, rival }) => {
    const sides = FORKS.filter(({ id }) => id === group || id === rival);
    if (sides[0]?.id !== group) return [];
    const row = root.appendChild(create('div', 'instructions__options'));
    row.role = 'radiogroup';
    row.ariaLabel = say(
      asList(
        sides.map(({ name }) => name),
        'or',
      ),
    );
    return sides.map(({ id, name, effects, picture }) => {
      const { element, radio } = createOption(
        { group, name, detail: describeEffects(effects), pictures: [imageUrl(drawUpgrade(picture))] },
        () => act({ type: 'prefer', upgrade: id }),
      );
      row.append(element);
      return { id, radio };
    });
  });
  return whenChanged((favourites) => {
    for (const { id, radio } of options) radio.checked = favourites.includes(id);
  });
}
