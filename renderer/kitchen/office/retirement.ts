import type { RetirementView } from '../../../shared/kitchen/views/types';
import { asAmount, asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawFredFace } from '../../art/fred';
import { drawItem } from '../../art/kitchen/icons';
import { drawPerk, drawSprinkles } from '../../art/kitchen/office';
import { create, onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { asFraction } from '../../ui/numbers';
import { say, sayParts } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import '../parts/farewell.css';
import type { Papers } from './office';
import './retirement.css';
import html from './retirement.html?raw';

/** What retiring would gain, lose and keep, and the button that does it. */
export function mountRetirement(
  root: HTMLElement,
  close: () => void,
  retire: () => void,
): (papers: Papers) => void {
  const page = root.appendChild(stamp(html));
  const write = (selector: string, phrase: Phrase) => setText(part(page, selector), say(phrase));
  const show = (selector: string, picture: string) =>
    setAttribute(part(page, selector), 'src', imageUrl(picture));
  const yes = part(page, '.retirement__yes');
  const showGain = whenChanged((count: number) => {
    const gain = msg('<strong>{count, plural, one {# sprinkle} other {# sprinkles}}</strong> for perks', {
      count,
    });
    part(page, '.retirement__gain').replaceChildren(...sayParts(gain, { strong }));
  });

  const showFace = whenChanged((isRetired: boolean) =>
    show('.retirement__face', drawFredFace('happy', isRetired)),
  );
  show('.retirement__gained', drawSprinkles());
  show('.retirement__lost', drawItem('fryer'));
  show('.retirement__kept', drawPerk('spare-keys'));
  onPress(part(page, '.retirement__no'), close);
  onPress(yes, retire);

  return ({ retirement, machines, ownedUpgrades, scenery }) => {
    const isRetired = scenery.branches?.hasEnded ?? false;
    const { gain, bonus, bonusAfter, untilNextSprinkle } = retirement;
    const machineCount = machines.reduce((sum, { count }) => sum + count, 0);
    showFace(isRetired);
    write('.retirement__speech', speech(retirement, isRetired));
    showGain(gain);
    const factors = { after: asFraction(bonusAfter), before: asFraction(bonus) };
    write(
      '.retirement__bonus',
      scenery.branches
        ? msg('Everything in this shop ×{after}, from ×{before}', factors)
        : msg('Everything ×{after} for good, from ×{before}', factors),
    );
    write(
      '.retirement__equipment',
      msg(
        '{machines, plural, one {# machine} other {# machines}} and {upgrades, plural, one {# upgrade} other {# upgrades}}',
        { machines: machineCount, upgrades: ownedUpgrades.length },
      ),
    );
    write(
      '.retirement__next',
      msg('The next sprinkle comes in {count, plural, one {# more donut} other {# more donuts}}.', {
        count: asAmount(untilNextSprinkle, { round: 'up' }),
      }),
    );
    write('.retirement__carried', asSentences(...retirement.carriedOver));
    setShown(part(page, '.retirement__carried'), retirement.carriedOver.length > 0);
    const renewals = scenery.branches?.renewals ?? [];
    write('.retirement__twists', asSentences(...renewals));
    setShown(part(page, '.retirement__twists'), renewals.length > 0);
    setEnabled(yes, gain > 0);
  };
}

function strong(words: (string | Element)[]): Element {
  const element = create('strong', 'retirement__sprinkles');
  element.append(...words);
  return element;
}

function speech({ gain, advised }: RetirementView, isRetired: boolean): Phrase {
  if (gain === 0)
    return msg('I would love to, but there is not one new sprinkle in the pension jar. Keep baking.');
  if (!advised)
    return msg('I could go now. Wait until it doubles the bonus, though, and the next Kitchen will fly.');
  if (isRetired)
    return msg(
      'I am retired already, but I shall gladly do it again. You start afresh, only faster, and I get the cake.',
    );
  return msg(
    'This is a fine moment. You start afresh, only faster, and I sit down. I give it a week before I am back.',
  );
}
