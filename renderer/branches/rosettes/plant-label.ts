import { TWIST_WORDS } from '../../../shared/branches/content/twists';
import type { PrivilegeId } from '../../../shared/branches/content/privileges';
import type { PrivilegeView, RosettesView } from '../../../shared/branches/rosettes/view';
import { asSentences, msg, withValues, type Message } from '../../../shared/text/phrase';
import { asQuotation } from '../../kitchen/parts/wording';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { asRosettes } from '../parts/words';
import { standingOf, type Standing } from './draft';
import { privilegeUrl } from './pictures';
import './plant-label.css';
import html from './plant-label.html?raw';

const STANDINGS: Record<Standing, Message> = {
  free: msg('Costs {price}'),
  adding: msg('To be bought for {price}'),
  held: msg('Yours, for {price}'),
  givingBack: msg('To be given back for {price}'),
};

/** All about the privilege under the pointer or the keyboard. */
export function mountLabel(
  root: HTMLElement,
): (privilege: PrivilegeView, view: RosettesView, draft: PrivilegeId[]) => void {
  const label = root.appendChild(stamp(html));
  const find = (name: string) => part(label, `.plant-label__${name}`);

  return ({ id, name, price, does, line, after, twist, isIdleHere }, { tree, held }, draft) => {
    const lacks = isIdleHere ? twist : null;
    const before = tree.find((one) => one.id === after && !draft.includes(after));
    setPicture(part(label, 'img', HTMLImageElement), privilegeUrl(id));
    setText(find('name'), say(name));
    setText(
      find('standing'),
      say(withValues(STANDINGS[standingOf(id, held, draft)], { price: asRosettes(price) })),
    );
    setText(find('does'), say(does));
    setText(find('line'), say(asQuotation(line)));
    setShown(find('note'), Boolean(before ?? lacks));
    setText(
      find('note'),
      say(
        asSentences(
          before && msg('It grows from {name}, which is picked with it.', { name: before.name }),
          lacks &&
            msg('It does nothing in this shop, which lacks the twist “{twist}”.', {
              twist: TWIST_WORDS[lacks].name,
            }),
        ),
      ),
    );
  };
}
