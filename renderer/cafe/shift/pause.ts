import type { CafeAction } from '../../../shared/cafe/actions';
import type { Terms } from '../../../shared/cafe/terms';
import type { CafeView } from '../../../shared/cafe/view';
import { asTimeOfDay, asSentences, msg } from '../../../shared/text/phrase';
import { confirm } from '../../ui/confirm';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { fredUrl } from '../../ui/fred';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { createEventRule, createTierRule, createTwistRule } from '../../weeks/parts/rules';
import { onEscape, showPanel, type CafeDialogs } from '../parts/panel';
import './pause.css';
import html from './pause.html?raw';

export function mountPause(
  cafe: HTMLElement,
  send: (action: CafeAction) => void,
  dialogs: CafeDialogs,
): (view: CafeView) => void {
  const panel = cafe.appendChild(stamp(html));
  const resumeButton = part(panel, '.pause__resume');
  const resume = () => send({ type: 'resume' });
  part(panel, '.pause__fred', HTMLImageElement).src = fredUrl('asleep');
  const rules = part(panel, '.pause__rules');
  const showRules = whenChanged((terms: Terms | null) => {
    setShown(rules, terms !== null);
    part(rules, '.rules').replaceChildren(...(terms ? listRules(terms) : []));
  });
  let closing = 0;
  let isInWeek = false;

  async function abandon(): Promise<void> {
    const question = say(
      asSentences(
        msg('A shift that stops before {time} pays nothing, and is no round for the Town.', {
          time: asTimeOfDay(closing),
        }),
        isInWeek && msg('The week goes on, and you can work this day again.'),
      ),
    );
    if (await confirm(say('Abandon this shift?'), question, say('Yes, abandon it')))
      send({ type: 'abandonShift' });
  }

  onPress(resumeButton, resume);
  onPress(part(panel, '.button--close'), resume);
  onEscape(panel, resume);
  onPress(part(panel, '.pause__options'), dialogs.openOptions);
  onPress(part(panel, '.pause__lessons'), dialogs.openHowToPlay);
  onPress(part(panel, '.pause__abandon'), () => void abandon());

  return ({ hours, shift, terms }) => {
    closing = hours.closing;
    isInWeek = terms !== null;
    // In a small window, the panel covers the score board and the clock.
    if (shift?.paused)
      setText(
        part(panel, '.pause__score'),
        say('{score, plural, one {# point} other {# points}} at {time}', {
          score: shift.score,
          time: asTimeOfDay(shift.minute),
        }),
      );
    if (shift?.paused) showRules(terms);
    showPanel(panel, shift?.paused === true, resumeButton);
  };
}

/** What is new today comes first. */
function listRules({ event, twists, tier }: Terms): HTMLElement[] {
  return [createEventRule(event), ...twists.toReversed().map(createTwistRule), createTierRule(tier)];
}
