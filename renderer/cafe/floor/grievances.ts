import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import type { Grievance } from '../../../shared/cafe/events';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { PAINT } from '../../art/palette';
import type { Marks } from './marks';
import type { Scene } from './scene';

export const GRIEVANCES: Record<Grievance, Phrase> = {
  neverAsked: msg('Nobody took my order!'),
  neverServed: msg('Too slow!'),
  halfServed: msg('Where’s the rest?'),
};

/** How long a grievance hangs over the table that was left. */
export const GRIEVANCE_SECONDS = 2.4;

/** After that it goes with them to the door, for a player who was looking elsewhere. */
export function paintGrumbles(marks: Marks, { shift, plan }: Scene): void {
  for (const { x, y, steps, leftBecause } of shift.customers) {
    if (leftBecause && steps >= GRIEVANCE_SECONDS * STEPS_PER_SECOND && y > plan.floor.top)
      marks.words(GRIEVANCES[leftBecause], x, y + 16, 19, PAINT.strawberry[0]);
  }
}
