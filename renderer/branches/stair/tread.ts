import type { Step } from '../../../shared/branches/stair/climb';
import { asPercent } from '../../kitchen/parts/wording';
import { motionAllowed, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { itemUrl } from '../../ui/items';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { asTimes, signOf } from '../twists/words';
import type { Hands } from './hands';
import { featureUrl, helpUrl, scorchUrl } from './pictures';
import './tread.css';
import html from './tread.html?raw';
import { describeStep, nameStep } from './words';

const SHIFTS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const WIDEST_ARROW = 16;
/** A change ripples up the stair at this many milliseconds a step. */
const RIPPLE = 35;

export interface Tread {
  index: number;
  step: Step;
  /** Help from the step below that reaches past this one. */
  passing: number;
  isTop: boolean;
  isHeld: boolean;
  /** Of all production, with no stair. */
  share: number;
}

export function createTread(first: Tread, hands: Hands): Row<Tread> {
  const { index } = first;
  const element = stamp(html);
  const [stand, help] = [part(element, '.tread__stand'), part(element, '.tread__help')];
  const picture = (name: string) => part(element, `.tread__${name}`, HTMLImageElement);
  let latest = first;
  element.dataset.spot = String(index);
  element.style.setProperty('--index', String(index));
  picture('scorch').src = scorchUrl();
  onPress(stand, () => hands.press(latest.step.producer, index));
  attachTip(stand, () => tipFor(latest), 'top', { labelSuffices: true });
  stand.addEventListener('keydown', (event) => {
    const { producer } = latest.step;
    const shift = SHIFTS[event.key];
    if (producer && ['Delete', 'Backspace'].includes(event.key)) hands.move(producer, null);
    if (!shift) return;
    // Up is up the stair, where a list would go back.
    event.preventDefault();
    event.stopPropagation();
    const next = shift > 0 ? element.nextElementSibling : element.previousElementSibling;
    if (!next) return;
    if (event.shiftKey) hands.swap(index, index + shift);
    part(next, '.tread__stand').focus();
  });

  return {
    element,
    update(tread) {
      const { producer, feature, gives, factor, isScorched } = tread.step;
      if (gives !== latest.step.gives && motionAllowed())
        help.animate({ scale: [0, 1.2, 1] }, { duration: 240, delay: index * RIPPLE, fill: 'backwards' });
      latest = tread;
      setAttribute(stand, 'aria-label', say(nameStep(tread.step, index)));
      setAttribute(stand, 'aria-pressed', tread.isHeld);
      element.classList.toggle('tread--empty', !producer);
      if (producer) setPicture(picture('machine'), itemUrl(producer));
      if (feature) setPicture(picture('feature'), featureUrl(feature));
      setShown(picture('machine'), producer !== null);
      setAttribute(part(element, '.tread__alcove'), 'data-feature', feature);
      setShown(picture('scorch'), isScorched);
      setText(part(element, '.tread__factor'), producer ? say(asTimes(factor)) : '');
      setAttribute(part(element, '.tread__factor'), 'data-sign', signOf(factor - 1));
      const flow = gives + tread.passing;
      setShown(help, flow > 0 && !tread.isTop);
      setPicture(picture('arrow'), helpUrl(Math.min(WIDEST_ARROW, Math.round(Math.sqrt(flow)))));
      setText(part(element, '.tread__gives'), sayHelp(gives));
      setText(part(element, '.tread__gives--passing'), sayHelp(tread.passing));
    },
  };
}

function sayHelp(percent: number): string {
  return percent > 0 ? say('+{percent}%', { percent }) : '';
}

function tipFor({ step, index, share }: Tread) {
  const lines = describeStep(step).map((line) => say(line));
  if (step.producer)
    lines.push(say('With no stair they would make {share} of everything.', { share: asPercent(share) }));
  return { title: say(nameStep(step, index)), lines };
}
