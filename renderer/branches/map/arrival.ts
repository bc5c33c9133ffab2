import { BRANCHES, type BranchId } from '../../../shared/branches/content/sites';
import { TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import type { MapView } from '../../../shared/branches/view';
import type { Destination } from '../../../shared/game/ready';
import { asSentences, msg } from '../../../shared/text/phrase';
import { ICONS } from '../../art/icons';
import '../../kitchen/parts/farewell.css';
import { asQuotation } from '../../kitchen/parts/wording';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './arrival.css';
import html from './arrival.html?raw';
import { mountParticulars, type Particular } from './particular';
import { ribbonParticular, twistParticular } from './prospects';
import { siteIn } from './sites';
import { mountSnapshot } from './snapshot';

/** The new shop, and where to begin in it. */
export function mountArrival(
  root: HTMLElement,
  site: BranchId,
  leadTo: (destination: Destination) => void,
): (view: MapView) => void {
  const page = root.appendChild(stamp(html));
  const find = (name: string) => part(page, `.arrival__${name}`);
  const showPicture = mountSnapshot(find('picture'));
  const showSteps = mountParticulars(find('steps'));
  const doors = find('answers').insertBefore(create('div', 'stack stack--across'), find('rosettes'));
  const showDoors = keyedList<TwistId>(doors, String, (twist) => {
    const element = create('button', 'button', say(TWIST_WORDS[twist].name));
    element.type = 'button';
    onPress(element, () => leadTo({ place: 'kitchen', opens: { screen: twist } }));
    return { element, update() {} };
  });
  setText(find('line'), say(asQuotation(BRANCHES[site].line)));
  onPress(find('rosettes'), () => leadTo({ place: 'kitchen', opens: { screen: 'rosettes' } }));
  onPress(find('begin'), () => leadTo({ place: 'kitchen' }));

  return (view) => {
    const { shop } = siteIn(view, site);
    if (!shop) return;
    showPicture(site, shop.kitchen);
    showSteps([firstStep(view), ...shop.twists.map(twistStep), ribbonParticular(shop.ribbon)]);
    showDoors(shop.twists);
    setShown(find('rosettes'), view.spareRosettes > 0);
  };
}

function firstStep({ perks }: MapView): Particular {
  return {
    picture: ICONS.donut,
    name: msg('Make some donuts'),
    detail:
      perks.free > 0
        ? msg('Fred has unpacked the perks that you brought. Retiring works here as it did at home.')
        : msg(
            'Click the donut, as on your first day. A rosette spent on the Packed Bag would give you a head start.',
          ),
  };
}

function twistStep(twist: TwistId): Particular {
  const particular = twistParticular(twist);
  return {
    ...particular,
    detail: asSentences(particular.detail, msg('Its drawer is in the Kitchen’s counter.')),
  };
}
