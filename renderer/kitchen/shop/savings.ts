import { ITEMS } from '../../../shared/kitchen/content/items';
import type { KitchenView } from '../../../shared/kitchen/views/types';
import type { Phrase } from '../../../shared/text/phrase';
import { create, part, setShown, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { upgradeNamed } from '../parts/upgrade-named';
import type { Send } from '../send';
import './savings.css';
import html from './savings.html?raw';

interface Goal {
  id: string;
  name: Phrase;
}

/** The auto-buyer's switch, and the choice of what it saves for. */
export function mountSavings(root: HTMLElement, send: Send): (view: KitchenView) => void {
  const savings = root.appendChild(stamp(html));
  const onOff = part(savings, '.field__tick', HTMLInputElement);
  const goal = part(savings, '.savings__goal');
  const choice = part(savings, '.savings__choice', HTMLSelectElement);
  const showGoals = keyedList<Goal>(choice, ({ id }) => id, goalOption);

  onOff.addEventListener('change', () => send({ type: 'setAutoBuyer', on: onOff.checked }));
  choice.addEventListener('change', () => send({ type: 'saveFor', offer: choice.value }));
  attachTip(
    choice,
    () => ({
      lines: [
        say('Fred buys only what brings this nearer, and then buys it.'),
        say('After that he goes back to saving for the next oven.'),
      ],
    }),
    'left',
  );

  return (view) => {
    const isOn = view.career?.retirement.autoBuyer ?? null;
    const savingFor = view.career?.savingFor;
    setShown(savings, isOn !== null);
    onOff.checked = isOn === true;
    setShown(goal, Boolean(savingFor));
    if (!savingFor) return;
    showGoals(goalsIn(view));
    // Written only when it changes, or each tick would close the open list on the old choice.
    if (choice.dataset.shown !== savingFor.id) choice.value = choice.dataset.shown = savingFor.id;
  };
}

function goalsIn({ core, career }: KitchenView): Goal[] {
  if (!career) return [];
  const items = [career.oven, core.multipliers, core.autoClickers, ...career.machines];
  return [
    ...items.filter(({ full }) => !full).map(({ id }) => ({ id, name: ITEMS[id].name })),
    ...career.upgrades.map(({ id }) => upgradeNamed(id)),
  ];
}

function goalOption({ id, name }: Goal) {
  const element = create('option', '', say(name));
  element.value = id;
  return { element, update() {} };
}
