import { create } from './dom';
import './tip.css';

export interface Tip {
  title?: string;
  /** Exact numbers and plain facts, one to a line. */
  lines: string[];
  /** The joke, set apart at the foot. */
  aside?: string;
}

type Side = 'top' | 'bottom' | 'left' | 'right';

const bubble = create('div', 'tip');
bubble.id = 'tip';
bubble.role = 'tooltip';
bubble.popover = 'manual';

let showing: { anchor: HTMLElement; describe: () => Tip; drawn: string } | undefined;

/** Explains `anchor` on hover and on keyboard focus. `describe` is asked again after every view. */
export function attachTip(anchor: HTMLElement, describe: () => Tip, side: Side = 'top'): void {
  const show = () => {
    hideTip();
    showing = { anchor, describe, drawn: '' };
    anchor.classList.add('tip-anchor');
    anchor.setAttribute('aria-describedby', bubble.id);
    bubble.style.setProperty('position-area', side);
    (anchor.closest('dialog, main') ?? document.body).append(bubble);
    bubble.showPopover();
    refreshTip();
  };
  const hide = () => {
    if (showing?.anchor === anchor) hideTip();
  };
  anchor.addEventListener('pointerenter', show);
  anchor.addEventListener('pointerleave', hide);
  anchor.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) show();
  });
  anchor.addEventListener('focusout', hide);
}

export function refreshTip(): void {
  if (!showing) return;
  if (!showing.anchor.checkVisibility()) return hideTip();
  const tip = showing.describe();
  const drawn = JSON.stringify(tip);
  if (drawn === showing.drawn) return;
  showing.drawn = drawn;
  bubble.replaceChildren(
    ...(tip.title ? [create('strong', 'tip__title', tip.title)] : []),
    ...tip.lines.map((line) => create('p', 'tip__line', line)),
    ...(tip.aside ? [create('p', 'tip__aside', tip.aside)] : []),
  );
}

function hideTip(): void {
  showing?.anchor.classList.remove('tip-anchor');
  showing?.anchor.removeAttribute('aria-describedby');
  showing = undefined;
  bubble.remove();
}

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') hideTip();
});
