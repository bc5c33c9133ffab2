import type { RegularView } from '../../../shared/regulars/view';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import './ask.css';
import html from './ask.html?raw';
import { nextStep, type NextStep } from './next-step';
import type { PersonActions } from './person';

/** What a regular is asking for, in their own words, and the one thing to be done next. */
export function mountAsk(root: HTMLElement, { leadTo, read }: PersonActions): (person: RegularView) => void {
  const ask = root.appendChild(stamp(html));
  const words = part(ask, '.ask__words');
  const picture = part(ask, '.ask__picture', HTMLImageElement);
  const status = part(ask, '.ask__status');
  const button = part(ask, '.ask__button');
  let latest: { person: RegularView; step: NextStep } | undefined;

  onPress(button, () => {
    if (!latest) return;
    const { person, step } = latest;
    if (step.button?.leadsTo) leadTo(step.button.leadsTo);
    else read(person.who, person.chaptersRead + 1);
  });

  return (person) => {
    const step = nextStep(person);
    latest = { person, step };
    setText(words, say('“{words}”', { words: step.words }));
    setPicture(picture, step.picture);
    setText(status, say(step.status));
    setShown(button, step.button !== undefined);
    if (step.button) setText(button, say(step.button.label));
  };
}
