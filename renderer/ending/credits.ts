import { CHARACTERS, type CharacterId } from '../../shared/cafe/content/characters';
import { AFTERWARDS, LIBRARIES } from '../../shared/ending/content/credits';
import type { EndingView } from '../../shared/game/ending';
import { RECIPES } from '../../shared/recipes/content/recipes';
import { msgFor } from '../../shared/text/phrase';
import { drawBigDonut } from '../art/donut';
import { imageUrl } from '../art/drawing';
import { drawCreditsSky } from '../art/ending/credits';
import { drawHat } from '../art/ending/presents';
import { drawDonut } from '../art/recipes/donuts';
import { portraitUrl } from '../regulars/faces';
import { create, motionAllowed, onPress, part, setAttribute, setShown, stamp } from '../ui/dom';
import { createPicture, showWhenSeen } from '../ui/pictures';
import { say } from '../ui/say';
import './credits.css';
import html from './credits.html?raw';

const PIXELS_A_SECOND = 52;
/** The title stands for this long before it rolls. */
const HOLD_MS = 2500;
/** A frame that comes later than this, as after the window was hidden, rolls no further for it. */
const LONGEST_FRAME_MS = 100;

interface Actions {
  close: () => void;
  watchAgain: () => void;
}

/** They roll by themselves until the player pauses or scrolls them. Under reduced motion they only scroll. */
export function mountCredits(root: HTMLElement, { favourite }: EndingView, { close, watchAgain }: Actions) {
  const credits = root.appendChild(stamp(html));
  const [roll, pause] = [part(credits, '.credits__roll'), part(credits, '.credits__pause')];
  const hang = (selector: string, draw: () => string) =>
    showWhenSeen(part(credits, selector, HTMLImageElement), () => imageUrl(draw()));
  let frame: number | undefined;

  function rollAfter(delay: number): void {
    let last = performance.now() + delay;
    // Kept apart from `scrollTop`, which is rounded to whole pixels.
    let top = roll.scrollTop;
    setAttribute(pause, 'aria-pressed', false);
    frame = requestAnimationFrame(function advance(now) {
      if (now > last) {
        top += (Math.min(now - last, LONGEST_FRAME_MS) * PIXELS_A_SECOND) / 1000;
        last = now;
        roll.scrollTop = top;
      }
      // Once off the page it has no height, and so it stops.
      frame = top < roll.scrollHeight - roll.clientHeight ? requestAnimationFrame(advance) : undefined;
    });
  }

  function halt(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    setAttribute(pause, 'aria-pressed', true);
  }

  hang('.credits__sky', drawCreditsSky);
  hang('.credits__donut', () => (favourite ? drawDonut(RECIPES[favourite].donut, 300) : drawBigDonut()));
  hang('.credits__hat', drawHat);
  part(credits, '.credits__cast').append(...(Object.keys(AFTERWARDS) as Player[]).map(castMember));
  part(credits, '.credits__libraries').append(...LIBRARIES.map((name) => create('li', '', name)));
  onPress(pause, () => (pause.ariaPressed === 'true' ? rollAfter(0) : halt()));
  onPress(part(credits, '.credits__again'), watchAgain);
  onPress(part(credits, '.credits__done'), close);
  for (const type of ['wheel', 'pointerdown']) roll.addEventListener(type, halt, { passive: true });
  roll.addEventListener('mousedown', (event) => event.stopPropagation());
  roll.addEventListener('keydown', (event) => {
    if (!/^(ArrowUp|ArrowDown|Page\w+|Home|End)$/.test(event.key)) return;
    // Here they scroll, and do not turn back to the story.
    event.stopPropagation();
    halt();
  });
  // Someone who has been tapping Space through the story should not scroll past the title with one tap more.
  roll.addEventListener('keydown', (event) => event.key === ' ' && event.preventDefault());

  return {
    show(shown: boolean): void {
      setShown(credits, shown);
      halt();
      if (!shown) return;
      setShown(pause, motionAllowed());
      roll.scrollTop = 0;
      roll.focus();
      if (motionAllowed()) rollAfter(HOLD_MS);
    },
  };
}

type Player = CharacterId | 'fred';

function castMember(who: Player): HTMLElement {
  const member = create('li', 'credits__member');
  const portrait = createPicture('credits__portrait');
  showWhenSeen(portrait, () => portraitUrl(who === 'fred' ? 'retiredFred' : who, 'happy'));
  member.append(
    portrait,
    create(
      'h4',
      'credits__heading',
      say(who === 'fred' ? msgFor('the baker', 'Fred') : CHARACTERS[who].name),
    ),
    create('p', 'credits__fate', say(AFTERWARDS[who])),
  );
  return member;
}
