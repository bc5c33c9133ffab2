import { MEDALS_FOR_A_PLAN } from '../../../shared/commissions/content/rewards';
import { VALES, type CommissionId, type Vale } from '../../../shared/commissions/content/vales';
import type { CommissionsView } from '../../../shared/commissions/view';
import { LANDMARK_NAMES } from '../../../shared/landmarks/content/landmarks';
import { bannerSpot, middleOfVale, villageSpot } from '../../art/commissions/atlas';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { mistUrl, tokenUrl } from '../pictures';
import { pinTo } from './spots';
import './vale.css';
import html from './vale.html?raw';
import { mountVillage } from './village';

/** A vale's name and plans, over its three villages or the mist that hides them. */
export function mountVale(
  sheet: HTMLElement,
  vale: Vale,
  enter: (village: CommissionId) => void,
): (view: CommissionsView) => void {
  const root = sheet.appendChild(stamp(html));
  const find = (name: string) => part(root, `.vale__${name}`);
  const index = VALES.indexOf(vale);
  const values = { landmark: LANDMARK_NAMES[vale.plan], needed: MEDALS_FOR_A_PLAN };
  let villages: ReturnType<typeof mountVillage>[] = [];

  root.ariaLabel = say(vale.name);
  setText(find('name'), say(vale.name));
  setText(find('level'), say('Writes at level {level}', { level: vale.level }));
  setPicture(part(root, '.vale__scroll', HTMLImageElement), tokenUrl('plans'));
  setPicture(part(root, '.vale__cloud', HTMLImageElement), mistUrl());
  pinTo(find('banner'), bannerSpot(index));
  pinTo(find('mist'), middleOfVale(index));
  attachTip(
    find('banner'),
    () => ({
      lines: [
        say('Win {needed} of this vale’s nine medals, and it gives you the plans of the {landmark}.', values),
      ],
    }),
    'bottom',
  );

  return (view) => {
    const { isOpen } = view.villages[vale.villages[0]];
    const medals = vale.villages.reduce((sum, id) => sum + view.villages[id].medals, 0);
    const hasPlans = medals >= MEDALS_FOR_A_PLAN;
    setShown(find('mist'), !isOpen);
    find('banner').classList.toggle('vale__banner--won', hasPlans);
    setText(
      find('progress'),
      hasPlans
        ? say('{landmark}: plans won', values)
        : say('{landmark}: {medals} of {needed} medals', { ...values, medals }),
    );
    if (isOpen && villages.length === 0)
      villages = vale.villages.map((id, place) => mountVillage(root, id, villageSpot(index, place), enter));
    for (const draw of villages) draw(view);
  };
}
