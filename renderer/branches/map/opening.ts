import type { BranchId } from '../../../shared/branches/content/sites';
import type { TwistId } from '../../../shared/branches/content/twists';
import type { MapView } from '../../../shared/branches/view';
import type { Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawFredFace } from '../../art/fred';
import { drawPerk } from '../../art/kitchen/office';
import { itemUrl } from '../../ui/items';
import { whenChanged } from '../../ui/when-changed';
import '../../kitchen/parts/farewell.css';
import { create, onPress, part, setEnabled, setShown, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { tokenUrl } from '../parts/pictures';
import { act } from '../twists/act';
import { whatIsGained, whatIsKept, whatIsLeft } from './ledger';
import './opening.css';
import html from './opening.html?raw';
import { mountPairs } from './pairs';
import { siteIn } from './sites';

/** What opening a branch would gain, leave and keep, and the button that does it. */
export function mountOpening(root: HTMLElement, site: BranchId, close: () => void): (view: MapView) => void {
  const page = root.appendChild(stamp(html));
  const find = (name: string) => part(page, `.opening__${name}`);
  const show = (name: string, url: string) =>
    setPicture(part(page, `.opening__${name}`, HTMLImageElement), url);
  const showFace = whenChanged((isRetired: boolean) =>
    show('face', imageUrl(drawFredFace('tired', isRetired))),
  );
  const [showGained, showLeft, showKept] = [
    bullets(find('gained')),
    bullets(find('left')),
    bullets(find('kept')),
  ];
  let picked: TwistId[] | undefined;
  let latest: MapView | undefined;
  const showPairs = mountPairs(find('pairs'), (pair) => {
    picked = pair;
    if (latest) update(latest);
  });

  show('picture--gained', tokenUrl('rosette'));
  show('picture--left', itemUrl('fryer'));
  show('picture--kept', imageUrl(drawPerk('spare-keys')));
  onPress(find('no'), close);
  onPress(find('yes'), () => act({ type: 'openBranch', site, twists: picked }));

  function update(view: MapView): void {
    const { opening } = siteIn((latest = view), site);
    if (!opening) return close();
    const twists = opening.twist ? [opening.twist] : picked;
    showFace(view.hasEnded);
    setShown(find('pairs'), !opening.twist);
    if (!opening.twist) showPairs(view.pairsWon);
    showGained(whatIsGained(view, site, twists ?? []));
    showLeft(whatIsLeft(view));
    showKept(whatIsKept(view));
    setEnabled(find('yes'), view.mayLeave && twists !== undefined);
  }

  return update;
}

function bullets(list: HTMLElement): (lines: Phrase[]) => void {
  const show = keyedList<string>(list, String, (line) => ({ element: create('li', '', line), update() {} }));
  return (lines) => show(lines.map((line) => say(line)));
}
