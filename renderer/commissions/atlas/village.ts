import { VILLAGES } from '../../../shared/commissions/content/letters';
import { PUZZLES } from '../../../shared/commissions/content/puzzles';
import { MEDALS } from '../../../shared/commissions/content/rewards';
import type { CommissionId } from '../../../shared/commissions/content/vales';
import type { CommissionsView, VillageView } from '../../../shared/commissions/view';
import { describeGoal } from '../../../shared/commissions/words/goals';
import type { Spot } from '../../art/town/projection';
import { thumbnailUrl } from '../../town/pictures';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { tokenUrl } from '../pictures';
import { MEDAL_NAMES } from '../words';
import { mountMedals } from './medals';
import { pinTo } from './spots';
import './village.css';
import html from './village.html?raw';

export function mountVillage(
  parent: HTMLElement,
  id: CommissionId,
  spot: Spot,
  enter: (village: CommissionId) => void,
): (view: CommissionsView) => void {
  const root = parent.appendChild(stamp(html));
  const letter = part(root, '.village__letter', HTMLImageElement);
  const { name, emblem } = VILLAGES[id];
  const drawMedals = mountMedals(root);
  let lines: string[] = [];

  root.dataset.village = id;
  pinTo(root, spot);
  setText(part(root, '.village__name'), say(name));
  setPicture(part(root, '.village__emblem', HTMLImageElement), thumbnailUrl(emblem));
  setPicture(letter, tokenUrl('envelope'));
  onPress(root, () => enter(id));
  attachTip(root, () => ({ title: say(name), lines }), 'top', { labelSuffices: true });

  return ({ villages: { [id]: village } }) => {
    const medal = MEDALS[village.medals - 1];
    lines = [say(describeGoal(PUZZLES[id].goal).wish), describeProgress(id, village)];
    drawMedals(village.medals);
    setShown(letter, !medal);
    setAttribute(
      root,
      'aria-label',
      medal
        ? say('{village}, best medal: {medal}', { village: name, medal: MEDAL_NAMES[medal] })
        : say('{village}, no medal yet', { village: name }),
    );
  };
}

function describeProgress(id: CommissionId, { best, medals, isBegun }: VillageView): string {
  if (best === null) return isBegun ? say('Your plan is as you left it.') : say('A letter is waiting.');
  const next = MEDALS[medals];
  if (!next) return say('Your best is {best}, and nobody has found better.', { best });
  return say('Your best is {best}. {medal} takes {target}.', {
    best,
    medal: MEDAL_NAMES[next],
    target: PUZZLES[id].medals[next],
  });
}
