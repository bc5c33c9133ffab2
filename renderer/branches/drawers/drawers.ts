import { TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import type { BranchesScenery } from '../../../shared/branches/scenery';
import type { ScreenRequest } from '../../../shared/game/system-screens';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import '../../kitchen/parts/offer-badge.css';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { tokenUrl, twistUrl } from '../parts/pictures';
import { describeRibbon } from '../parts/words';
import './drawer.css';
import html from './drawer.html?raw';
import './drawers.css';

const WAITING = msg('Something is waiting for you there.');

/** The drawers at the foot of the Kitchen's counter: one for the map, with the ribbon's progress, and one for each twist. */
export function mountDrawers(
  root: HTMLElement,
  openScreen: (request: ScreenRequest) => void,
): (scenery: BranchesScenery) => void {
  const row = root.appendChild(create('div', 'drawers artwork'));
  let latest: BranchesScenery | undefined;

  function drawer(screen: 'branches' | TwistId, name: Phrase, tip: () => Phrase[]) {
    const element = stamp(html);
    element.ariaLabel = say(name);
    setText(part(element, '.drawer__name'), say(name));

    onPress(element, () => openScreen({ screen }));
    attachTip(element, () => ({ lines: tip().map((line) => say(line)) }), 'top', { labelSuffices: true });
    return element;
  }

  const map = drawer('branches', msg('Branches'), () => (latest ? [describeRibbon(latest.ribbon)] : []));
  const meter = map.appendChild(create('progress', 'meter drawer__meter'));
  meter.ariaHidden = 'true';
  row.append(map);

  const showTwists = keyedList<TwistId>(
    row.appendChild(create('div', 'drawers__twists')),
    String,
    (twist) => {
      const { name, rule } = TWIST_WORDS[twist];
      const isWaiting = () => latest?.errands.includes(twist) ?? false;
      const element = drawer(twist, name, () => [asSentences(rule, isWaiting() && WAITING)]);
      setPicture(part(element, 'img', HTMLImageElement), twistUrl(twist));
      return {
        element,
        update() {
          setShown(part(element, '.drawer__badge'), isWaiting());
          setAttribute(element, 'aria-description', isWaiting() ? say(WAITING) : null);
        },
      };
    },
  );

  return (scenery) => {
    const { ribbon, twists } = (latest = scenery);
    const percent = Math.floor(ribbon.progress * 100);
    setAttribute(meter, 'value', String(percent / 100));
    meter.classList.toggle('meter--gold', ribbon.isWon);
    setPicture(part(map, 'img', HTMLImageElement), tokenUrl(ribbon.isWon ? 'ribbon' : 'map'));
    setAttribute(
      map,
      'aria-label',
      ribbon.isWon
        ? say('Branches: ribbon won')
        : say('Branches: {percent}% of the way to the ribbon', { percent }),
    );
    showTwists(twists);
  };
}
