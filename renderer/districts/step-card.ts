import type { DistrictsView, Step } from '../../shared/districts/view';
import { BUILDINGS } from '../../shared/town/content/catalogue';
import { findAt } from '../../shared/town/lots';
import { lotName } from '../../shared/town/words/lots';
import { workerName } from '../../shared/town/words/names';
import { mountFacts } from '../town/parts/facts';
import { showSigned, toneOf } from '../town/words';
import { onPress, part, setAttribute, setText, stamp } from '../ui/dom';
import type { Row } from '../ui/keyed-list';
import { say } from '../ui/say';
import { sendCommand } from '../ui/send-command';
import './step-card.css';
import html from './step-card.html?raw';
import { showSpeed, toneOfSpeed, tradeFacts } from './trade';

/** Something free that would help, with both sides of the trade and a button that does it. */
export function createStepCard(first: { step: Step }): Row<{ step: Step; view: DistrictsView }> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.step-card__${name}`);
  const drawFacts = mountFacts(find('facts'));
  let { action } = first.step;
  setText(find('take'), action.type === 'move' ? say('Make this move') : say('Give them the job'));
  onPress(find('take'), () => sendCommand({ place: 'town', action }));

  return {
    element,
    update({ step, view }) {
      const { trade, prestigePerRound } = step;
      const prestige = prestigePerRound.after - prestigePerRound.before;
      action = step.action;
      setText(find('what'), describeStep(step, view));
      setText(find('kitchen'), showSpeed(trade.kitchenPercent));
      setAttribute(find('kitchen'), 'data-tone', toneOfSpeed(trade.kitchenPercent) ?? null);
      setText(find('prestige'), showSigned(prestige));
      setAttribute(find('prestige'), 'data-tone', toneOf(prestige) ?? null);
      drawFacts(
        trade.families.length > 0
          ? tradeFacts(trade)
          : [{ label: say('It scores nothing yet, but brings a square nearer.') }],
      );
    },
  };
}

function describeStep({ action }: Step, { surveyed }: DistrictsView): string {
  const subject = surveyed.find(({ id }) => id === (action.type === 'move' ? action.id : action.building));
  if (!subject) return '';
  const values = { building: BUILDINGS[subject.type].name, lot: lotName(subject) };
  if (action.type === 'assign')
    return say('Have {worker} man the {building} on {lot}.', {
      ...values,
      worker: workerName(action.worker),
    });
  const other = findAt(surveyed, action);
  return other
    ? say('Swap the {building} on {lot} with the {other} on {to}.', {
        ...values,
        other: BUILDINGS[other.type].name,
        to: lotName(action),
      })
    : say('Move the {building} from {lot} to {to}.', { ...values, to: lotName(action) });
}
