import {
  INGREDIENTS,
  PARTS,
  type IngredientId,
  type Part,
} from '../../../shared/recipes/content/ingredients';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import type { ArrangementView, ShopWindowView } from '../../../shared/recipes/window/view';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { whenChanged } from '../../ui/when-changed';
import { ingredientUrl } from '../pictures';
import './ribbons.css';

type Shown = Pick<ArrangementView, 'stands' | 'sets'> & Pick<ShopWindowView, 'setBonuses'>;

/** An ingredient's picture on a button, which is lit if it is in a set. */
export function createKnot(id: IngredientId): HTMLElement {
  const knot = create('span', 'knot');
  knot.append(createPicture('knot__picture', ingredientUrl(id), say(INGREDIENTS[id].name)));
  return knot;
}

/** Each donut's dough, glaze and topping, hung under its stand. A ribbon joins those that make a set. */
export function mountRibbons(root: HTMLElement): (view: ShopWindowView) => void {
  const show = whenChanged((shown: Shown) =>
    root.replaceChildren(...PARTS.map((name) => createRow(name, shown))),
  );
  return ({ draft: { stands, sets }, setBonuses }) => show({ stands, sets, setBonuses });
}

function createRow(partName: Part, { stands, sets, setBonuses }: Shown): HTMLElement {
  const row = create('div', 'ribbons');
  const parts = stands.map((recipe) => recipe && RECIPES[recipe].donut[partName]);
  const shared = sets.map(({ ingredient }) => ingredient).filter((id) => parts.some((each) => each === id));

  parts.forEach((id, stand) => {
    const knot = row.appendChild(id ? createKnot(id) : create('span', 'knot knot--bare'));
    knot.style.gridColumn = String(stand + 1);
    if (!id) return;
    attachTip(knot, () => ({
      title: say(INGREDIENTS[id].name),
      lines: [say('Set bonus, for each one on show after the first. {does}', { does: setBonuses[id] })],
    }));
    if (!shared.includes(id)) return;

    // Five stands can make two sets of one part. The second's ribbon goes over what the first's goes under.
    const look = shared.indexOf(id) === 0 ? 'first' : 'second';
    knot.classList.add('knot--lit', `knot--${look}`);
    const next = parts.indexOf(id, stand + 1);
    if (next < 0) return;
    const ribbon = row.appendChild(create('span', `ribbons__ribbon ribbons__ribbon--${look}`));
    ribbon.classList.toggle('ribbons__ribbon--taut', next === stand + 1);
    ribbon.style.gridColumn = `${stand + 1} / ${next + 2}`;
    ribbon.style.setProperty('--span', String(next - stand + 1));
  });
  return row;
}
