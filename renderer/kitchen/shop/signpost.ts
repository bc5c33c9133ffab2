import { create, motionAllowed, onPress, setShown } from '../../ui/dom';
import { say } from '../../ui/say';
import './signpost.css';

/** The button of the offer, upgrade or fork that is marked as the best buy. */
export function bestBuyIn(root: HTMLElement): HTMLElement | undefined {
  const badge = root.querySelector(':is(.offer__best, .upgrade__best, .fork-tile__best):not([hidden])');
  return badge?.closest('button') ?? undefined;
}

/** Points the way to the best buy when it is scrolled out of sight. Call what it returns after each view. */
export function mountSignpost(root: HTMLElement, rows: HTMLElement): () => void {
  const sign = root.appendChild(
    create('button', 'signpost button button--small button--primary', say('To the best buy')),
  );
  sign.type = 'button';
  sign.hidden = true;
  let best: HTMLElement | undefined;

  const lookout = new IntersectionObserver(
    (sightings) => {
      const latest = sightings.at(-1);
      if (!latest?.rootBounds || latest.target !== best) return;
      setShown(sign, latest.intersectionRatio < 0.5);
      sign.classList.toggle('signpost--up', latest.boundingClientRect.bottom < latest.rootBounds.bottom);
    },
    { root: rows, threshold: 0.5 },
  );

  onPress(sign, () => {
    best?.focus({ preventScroll: true });
    best?.scrollIntoView({ block: 'nearest', behavior: motionAllowed() ? 'smooth' : 'instant' });
  });

  return () => {
    const marked = bestBuyIn(rows);
    if (marked === best) return;
    best = marked;
    lookout.disconnect();
    if (best) lookout.observe(best);
    else setShown(sign, false);
  };
}
