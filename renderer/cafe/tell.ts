import type { CafeEvent } from '../../shared/cafe/events';
import type { CafeView } from '../../shared/cafe/view';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { describe } from './commentary';
import { dressingOf } from './floor/dressing/dressing';
import { createRemarks } from './remarks';
import { soundsOf } from './sounds';

/** A block with nothing to see, which says to screen readers what changes from one view to the next. */
export function mountRemarks(): (view: CafeView) => void {
  const remarksOn = createRemarks();
  return (view) => {
    for (const words of remarksOn(view)) announce(say(words));
  };
}

/** Tells the player what has happened, in sound and in words. */
export function tell(event: CafeEvent, view: CafeView): void {
  for (const sound of soundsOf(event)) playSound(sound);
  for (const { sounds } of dressingOf(view.terms)) {
    const cue = sounds?.[event.type];
    if (cue) playSound(cue);
  }
  for (const words of describe(event, view)) announce(say(words));
}
