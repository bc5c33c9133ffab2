import type { DayEventId } from '../../../shared/cafe/content/day-events';
import { TWISTS, type TwistId } from '../../../shared/cafe/content/twists';
import { IMPROVEMENTS, type ImprovementId } from '../../../shared/weeks/content/improvements';
import type { DayView, WeekView } from '../../../shared/weeks/views/week';
import { confirm } from '../../ui/confirm';
import { showDialog } from '../../ui/dialog';
import { create, onPress, setShown, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { act } from '../act';
import { createEventRule, createTwistRule } from '../parts/rules';
import html from './favours.html?raw';

type Favour = Extract<ImprovementId, 'peek' | 'redeal' | 'swapEvent' | 'dropTwist'>;

/** A button for each improvement that could be used on the chosen day. Those that can be used up ask first. */
export function mountFavours(head: HTMLElement): (week: WeekView, day: DayView | undefined) => void {
  const row = head.appendChild(stamp(html));
  const buttons = [...row.querySelectorAll('button')];
  let uses: Partial<Record<string, (() => unknown) | false | null>> = {};
  for (const button of buttons) {
    onPress(button, () => {
      const use = uses[button.dataset.favour ?? ''];
      if (use) use();
    });
  }

  return (week, day) => {
    uses = day ? usesOn(week, day) : {};
    for (const button of buttons) setShown(button, Boolean(uses[button.dataset.favour ?? '']));
  };
}

function usesOn({ draft, droppable }: WeekView, { day, state, swapsFor }: DayView) {
  const tomorrow = state === 'drafting' && draft?.tomorrow;
  return {
    peek: tomorrow ? () => peek(tomorrow) : null,
    redeal: state === 'drafting' && draft?.canRedeal === true && redeal,
    swapEvent: swapsFor && (() => swapEvent(day, swapsFor)),
    dropTwist:
      (state === 'drafting' || state === 'ready') && droppable.length > 0 && (() => dropTwist(droppable)),
  } satisfies Record<Favour, unknown>;
}

const titleOf = (favour: Favour) => say(IMPROVEMENTS[favour].name);

function explain(favour: Favour, rules: HTMLElement[]): HTMLElement {
  const body = create('div', 'stack');
  const list = create('ul', 'rules');
  list.append(...rules);
  body.append(create('p', '', say(IMPROVEMENTS[favour].description)), list);
  return body;
}

function peek(twists: TwistId[]): void {
  showDialog(titleOf('peek'), explain('peek', twists.map(createTwistRule)));
}

async function redeal(): Promise<void> {
  const question = say(IMPROVEMENTS.redeal.description);
  if (await confirm(titleOf('redeal'), question, say('Yes, send them back'))) act({ type: 'redeal' });
}

async function swapEvent(day: number, event: DayEventId): Promise<void> {
  const question = explain('swapEvent', [createEventRule(event)]);
  if (await confirm(titleOf('swapEvent'), question, say('Yes, have this instead')))
    act({ type: 'swapEvent', day });
}

function dropTwist(twists: TwistId[]): void {
  const rules = twists.map((twist) => {
    const rule = createTwistRule(twist);
    const button = rule.appendChild(create('button', 'button button--small', say('Put away')));
    button.type = 'button';
    button.ariaLabel = say('Put away {twist}', { twist: TWISTS[twist].name });
    onPress(button, () => {
      dialog.close();
      act({ type: 'dropTwist', twist });
    });
    return rule;
  });
  const dialog = showDialog(titleOf('dropTwist'), explain('dropTwist', rules));
}
