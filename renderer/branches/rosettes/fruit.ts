import type { PrivilegeId } from '../../../shared/branches/content/privileges';
import type { PrivilegeView, RosettesView } from '../../../shared/branches/rosettes/view';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { asRosettes } from '../parts/words';
import { standingOf, stillNeeded } from './draft';
import './fruit.css';
import html from './fruit.html?raw';
import { pleatsUrl, privilegeUrl } from './pictures';

export interface Hands {
  look: (id: PrivilegeId) => void;
  toggle: (id: PrivilegeId) => void;
}

/** A privilege on the tree. Once wanted, it is set in a rosette. */
export function createFruit({ id, name, price, does }: PrivilegeView, { look, toggle }: Hands) {
  const element = stamp(html);
  const pleats = part(element, '.fruit__pleats', HTMLImageElement);
  const tag = part(element, '.fruit__price');
  setPicture(part(element, '.fruit__picture', HTMLImageElement), privilegeUrl(id));
  setText(part(element, '.fruit__name'), say(name));
  element.ariaLabel = say('{name}: {price}', { name, price: asRosettes(price) });
  element.ariaDescription = say(does);
  onPress(element, () => toggle(id));
  // Not on entering, which a pointer at rest does too, as the screen opens beneath it.
  for (const type of ['pointermove', 'focus'])
    element.addEventListener(type, () => element.classList.contains('fruit--looked-at') || look(id));

  function update({ tree, held, spare }: RosettesView, draft: PrivilegeId[], looking: PrivilegeId): void {
    const standing = standingOf(id, held, draft);
    const cost = stillNeeded(tree, draft, id).reduce((sum, one) => sum + one.price, 0);
    setAttribute(element, 'aria-pressed', draft.includes(id));
    setAttribute(element, 'data-standing', standing);
    element.classList.toggle('fruit--dear', standing === 'free' && cost > spare);
    element.classList.toggle('fruit--looked-at', id === looking);
    setShown(pleats, draft.includes(id));
    if (draft.includes(id)) setPicture(pleats, pleatsUrl(standing === 'held'));
    setText(tag, showAmount(price));
  }

  return { id, element, update };
}
