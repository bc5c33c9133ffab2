import { create, topDialog } from './dom';

const region = create('div', 'visually-hidden');
region.ariaLive = 'polite';
document.body.append(region);

let midSentence = false;

/** Says something to screen readers alone: a purchase, an achievement. */
export function announce(text: string): void {
  // Everything outside an open modal is inert, live regions included.
  const home = topDialog() ?? document.body;
  if (region.parentNode !== home) home.append(region);
  // Several things can happen in one frame, and each is to be heard.
  if (midSentence) return region.append(` ${text}`);
  region.replaceChildren(text);
  midSentence = true;
  queueMicrotask(() => (midSentence = false));
}
