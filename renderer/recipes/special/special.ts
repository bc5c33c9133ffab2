import type { SpecialView } from '../../../shared/cafe/views/special';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { msg } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawCakeStand } from '../../art/recipes/cake-stand';
import { part, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { mountChoices } from './choices';
import { mountCustomers } from './customers';
import './special.css';
import html from './special.html?raw';
import { describeOutlook, describeParts, nameOf } from './words';

export const SPECIAL_SCREEN: SystemScreen<'special'> = {
  title: msg('Today’s special'),
  size: 'full',
  mount(body) {
    body.className = 'special-screen';
    const page = body.appendChild(stamp(html));
    const blocks = [
      mountStand(page),
      mountChoices(part(page, '.special__choices')),
      mountCustomers(part(page, '.special__customers')),
    ];
    return { update: (view) => blocks.forEach((update) => update(view)) };
  },
};

function mountStand(page: HTMLElement): (view: SpecialView) => void {
  let drawn: RecipeId | null | undefined;
  return (view) => {
    const { special } = view;
    setText(part(page, '.special__name'), say(nameOf(special)));
    setText(part(page, '.special__parts'), say(describeParts(special)));
    setText(part(page, '.special__outlook'), say(describeOutlook(view)));
    if (special === drawn) return;
    drawn = special;
    const picture = drawCakeStand(special && RECIPES[special].donut);
    setPicture(part(page, '.special__cake', HTMLImageElement), imageUrl(picture));
  };
}
