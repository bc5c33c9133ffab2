import { ICONS } from '../art/icons';
import { announce } from './announce';
import { part, stamp, topDialog } from './dom';
import { say } from './say';
import './working.css';
import html from './working.html?raw';

/** A sign for anything quicker would only flicker. */
const PATIENCE_MS = 150;
const CONTROLS = 'button, a, input, [role="gridcell"]';

/** The control that set some work going, or `null` where none did. */
type Cause = HTMLElement | null;

const underWay = new Map<Promise<unknown>, Cause>();
const overdue = new Map<Promise<unknown>, Cause>();
const signs = new Map<Cause, HTMLElement>();
let pressed: Cause = null;
let drawnOver: Element | null = null;

for (const type of ['click', 'change']) document.addEventListener(type, notePress, { capture: true });

function notePress({ target }: Event): void {
  pressed = target instanceof Element ? target.closest(CONTROLS) : null;
  setTimeout(() => (pressed = null));
}

/** Should `work` be slow, shows that the game is busy with it. Quick work costs one timer, and touches no element. */
export async function showWhileSlow<Result>(work: Promise<Result>): Promise<Result> {
  const cause = pressed;
  underWay.set(work, cause);
  // It repeats, because the control may leave the screen and a dialog may open.
  const timer = setInterval(() => {
    // If it was the page that was held up, the answer is already waiting, and comes before the frame.
    requestAnimationFrame(() => {
      if (!underWay.has(work)) return;
      overdue.set(work, cause);
      drawSigns();
    });
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    underWay.delete(work);
    clearInterval(timer);
    if (overdue.delete(work)) drawSigns();
  }
}

/** Whether work that a press of `control` set going is still unfinished. */
export function isWaitingOn(control: HTMLElement): boolean {
  return [...underWay.values()].includes(control);
}

function drawSigns(): void {
  const dialog = topDialog();
  const isInView = (cause: Cause) => cause?.checkVisibility() && (dialog ?? document).contains(cause);
  const wanted = new Set([...overdue.values()].map((cause) => (isInView(cause) ? cause : null)));
  if (signs.size === 0) announce(say('Working…'));
  for (const [cause, sign] of signs) {
    if (wanted.has(cause) && dialog === drawnOver) continue;
    cause?.removeAttribute('aria-busy');
    sign.remove();
    signs.delete(cause);
  }
  for (const cause of wanted) if (!signs.has(cause)) signs.set(cause, raiseSign(cause));
  drawnOver = dialog;
}

/** A popover lies above every dialog opened before it, and leaves the control's own layout alone. */
function raiseSign(cause: Cause): HTMLElement {
  const sign = document.body.appendChild(stamp(html));
  part(sign, '.working__donut', HTMLImageElement).src = ICONS.donut;
  sign.classList.add(cause ? 'working--on-control' : 'working--alone');
  cause?.setAttribute('aria-busy', 'true');
  sign.showPopover({ source: cause ?? undefined });
  return sign;
}
