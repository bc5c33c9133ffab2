import { create } from './dom';
import { isRapid } from './presses';
import { say } from './say';
import './tip.css';

export interface Tip {
  title?: string;
  /** Exact numbers and plain facts, one to a line. */
  lines: string[];
  /** The joke, set apart at the foot. */
  aside?: string;
}

type Side = 'top' | 'bottom' | 'left' | 'right';

/** What the touch that brought up a tip did besides: nothing, as yet, or all that a click would. */
type Touch = 'heldBack' | 'passedOn';

const bubble = create('div', 'tip');
bubble.id = 'tip';
bubble.role = 'tooltip';
bubble.popover = 'manual';

let showing: { anchor: HTMLElement; describe: () => Tip; drawn: string; touch?: Touch } | undefined;

/**
 * Explains `anchor` on hover, on keyboard focus and on a touch. `describe` is asked again after every view.
 * A finger cannot hover, so its first touch only reads, and its second presses. That is waived for
 * a rapid control, and for one whose own label is enough to go on.
 */
export function attachTip(
  anchor: HTMLElement,
  describe: () => Tip,
  side: Side = 'top',
  { labelSuffices = false } = {},
): void {
  const show = (touch?: Touch) => {
    hideTip();
    showing = { anchor, describe, drawn: '', touch };
    anchor.classList.add('tip-anchor');
    anchor.setAttribute('aria-describedby', bubble.id);
    bubble.classList.toggle('tip--touched', touch !== undefined);
    bubble.style.setProperty('position-area', side);
    (anchor.closest('dialog, main') ?? document.body).append(bubble);
    bubble.showPopover();
    refreshTip();
  };
  const hide = () => {
    if (showing?.anchor === anchor) hideTip();
  };
  const onTouch = (event: PointerEvent) => {
    if (event.pointerType !== 'touch' || (showing?.anchor === anchor && showing.touch)) return;
    if (labelSuffices || isRapid(anchor)) return show('passedOn');
    event.stopImmediatePropagation();
    show('heldBack');
  };
  anchor.addEventListener('click', onTouch, { capture: true });
  anchor.addEventListener('pointerenter', ({ pointerType }) => {
    if (pointerType !== 'touch') show();
  });
  anchor.addEventListener('pointerleave', () => {
    if (!showing?.touch) hide();
  });
  anchor.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) show();
  });
  anchor.addEventListener('focusout', hide);
}

export function refreshTip(): void {
  if (!showing) return;
  if (!showing.anchor.checkVisibility()) return hideTip();
  const tip = showing.describe();
  const invites =
    showing.touch === 'heldBack' && showing.anchor.matches('button:not([aria-disabled="true"])');
  const drawn = JSON.stringify([tip, invites]);
  if (drawn === showing.drawn) return;
  showing.drawn = drawn;
  bubble.replaceChildren(
    ...(tip.title ? [create('strong', 'tip__title', tip.title)] : []),
    ...tip.lines.map((line) => create('p', 'tip__line', line)),
    ...(tip.aside ? [create('p', 'tip__aside', tip.aside)] : []),
    ...(invites ? [create('p', 'tip__invitation', say('Touch it again to go ahead.'))] : []),
  );
}

function hideTip(): void {
  showing?.anchor.classList.remove('tip-anchor');
  showing?.anchor.removeAttribute('aria-describedby');
  showing = undefined;
  bubble.remove();
}

document.addEventListener('pointerdown', (event) => {
  const path = event.composedPath();
  if (showing?.touch && !path.includes(showing.anchor) && !path.includes(bubble)) hideTip();
});

// A touch on the tip itself only puts it away. Were it gone before the click, that would press what it hid.
bubble.addEventListener('mousedown', (event) => event.preventDefault());
bubble.addEventListener('click', hideTip);

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') hideTip();
});
