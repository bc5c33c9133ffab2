import { TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { drawTwistEmblem } from '../../art/branches/twist-emblems';
import { imageUrl } from '../../art/drawing';
import { part, setText, stamp } from '../../ui/dom';
import { fredUrl } from '../../ui/fred';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import './briefing.css';
import html from './briefing.html?raw';
import { asTimes } from './words';

interface Briefing {
  /** What to do next. */
  prompt: Phrase;
  /** What the twist multiplies production by, as it stands. */
  factor: number;
  isOfLastKitchen: boolean;
}

/** The strip across the top of a twist's screen. `meaning` says what its figure counts. */
export function mountBriefing(root: HTMLElement, twist: TwistId, meaning: () => Phrase) {
  const element = root.appendChild(stamp(html));
  let isOfLastKitchen = false;
  part(element, '.briefing__fred', HTMLImageElement).src = fredUrl();
  part(element, '.briefing__emblem', HTMLImageElement).src = imageUrl(drawTwistEmblem(twist));
  setText(part(element, '.briefing__rule'), say(TWIST_WORDS[twist].rule));
  const why = msg('This Kitchen is still growing back, so every figure here is for the one that Fred left.');
  attachTip(
    part(element, '.briefing__total'),
    () => ({ lines: [say(meaning()), ...(isOfLastKitchen ? [say(why)] : [])] }),
    'bottom',
  );

  return (briefing: Briefing): void => {
    ({ isOfLastKitchen } = briefing);
    setText(part(element, '.briefing__prompt'), say(briefing.prompt));
    setText(part(element, '.briefing__factor'), say(asTimes(briefing.factor)));
    setText(
      part(element, '.briefing__caption'),
      isOfLastKitchen ? say('Figures are for your last Kitchen') : say('All production'),
    );
    element.classList.toggle('briefing--of-last-kitchen', isOfLastKitchen);
  };
}
