import type { KitchenEvent } from '../../shared/kitchen/events';
import { drawStrip, drawStripLife, STRIP } from '../art/counter-top';
import type { FredMood } from '../art/fred';
import { mountFlipbook } from '../kitchen/painting/flipbook';
import { mountPainting } from '../kitchen/painting/painting';
import { motionAllowed, part } from '../ui/dom';

const MOOD_LASTS_MS = 4000;
/** A little under a tick, so that clicking does not hurry him. */
const SHORTEST_BEAT_MS = 800;

/** A face that is in view all day should be calm, so each of these passes. */
const MOODS: Partial<Record<KitchenEvent['type'], FredMood>> = {
  goldenAppeared: 'surprised',
  goldenCaught: 'happy',
  clicked: 'happy',
};

const night = matchMedia('(prefers-color-scheme: dark)');

/** The strip of the bakery. It has no timer: Fred moves in the frame that the count needs anyway. */
export function mountScene(root: HTMLElement) {
  const showStrip = mountPainting(root, STRIP, drawStrip);
  const life = mountFlipbook(part(root, '.counter-top__life'), STRIP, drawStripLife);
  let stirred: { mood: FredMood; at: number } = { mood: 'tired', at: 0 };
  let beats = 0;
  let beatAt = 0;

  return {
    react({ type }: KitchenEvent): void {
      const mood = MOODS[type];
      if (mood) stirred = { mood, at: performance.now() };
    },
    update(isRetired: boolean): void {
      const now = performance.now();
      showStrip(night.matches ? 'night' : 'day');
      life.show({ mood: now - stirred.at < MOOD_LASTS_MS ? stirred.mood : 'tired', isRetired });
      if (!motionAllowed() || now - beatAt < SHORTEST_BEAT_MS) return;
      beatAt = now;
      life.beat(++beats);
    },
  };
}
