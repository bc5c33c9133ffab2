import { formatCount } from '../../../shared/basics/format';
import type { CareerView, RetirementView } from '../../../shared/kitchen/views/types';
import { imageUrl } from '../../art/drawing';
import { drawFredFace } from '../../art/fred';
import { drawItem } from '../../art/kitchen/icons';
import { drawPerk, drawSprinkles } from '../../art/kitchen/office';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import { showAmount, showFraction } from '../../ui/numbers';
import './retirement.css';
import html from './retirement.html?raw';

/** What retiring would gain, lose and keep, and the button that does it. */
export function mountRetirement(
  root: HTMLElement,
  close: () => void,
  retire: () => void,
): (career: CareerView) => void {
  const page = root.appendChild(stamp(html));
  const write = (selector: string, text: string) => setText(part(page, selector), text);
  const show = (selector: string, picture: string) =>
    setAttribute(part(page, selector), 'src', imageUrl(picture));
  const yes = part(page, '.retirement__yes');

  show('.retirement__face', drawFredFace('happy'));
  show('.retirement__gained', drawSprinkles());
  show('.retirement__lost', drawItem('fryer'));
  show('.retirement__kept', drawPerk('spare-keys'));
  onPress(part(page, '.retirement__no'), close);
  onPress(yes, retire);

  return ({ retirement, machines, ownedUpgrades }) => {
    const { gain, bonus, bonusAfter, untilNextSprinkle } = retirement;
    const machineCount = machines.reduce((sum, { count }) => sum + count, 0);
    write('.retirement__speech', speech(retirement));
    write('.retirement__gain', formatCount(gain, 'sprinkle'));
    write(
      '.retirement__bonus',
      `Everything ×${showFraction(bonusAfter)} for good, from ×${showFraction(bonus)}`,
    );
    write(
      '.retirement__equipment',
      `${formatCount(machineCount, 'machine')} and ${formatCount(ownedUpgrades.length, 'upgrade')}`,
    );
    write(
      '.retirement__next',
      `The next sprinkle comes in ${showAmount(untilNextSprinkle, { round: 'up' })} more donuts.`,
    );
    setEnabled(yes, gain > 0);
  };
}

function speech({ gain, advised }: RetirementView): string {
  if (gain === 0)
    return 'I would love to, but there is not one new sprinkle in the pension jar. Keep baking.';
  if (!advised)
    return 'I could go now. Wait until it doubles the bonus, though, and the next Kitchen will fly.';
  return 'This is a fine moment. You start afresh, only faster, and I sit down. I give it a week before I am back.';
}
