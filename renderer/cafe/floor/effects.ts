import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import type { Marks } from './marks';
import type { Puff } from './puffs';
import type { Scene } from './scene';

/** The puffs in the air. They are timed by the shift's steps, so a pause freezes them. */
export function createEffects() {
  let live: (Puff & { born: number })[] = [];
  return {
    add(puffs: Puff[], born: number): void {
      live.push(...puffs.map((puff) => ({ ...puff, born })));
    },

    paint(marks: Marks, { shift: { steps }, bounce }: Scene): void {
      const ageOf = ({ born, seconds }: (typeof live)[number]) =>
        (steps - born) / (seconds * STEPS_PER_SECOND);
      live = live.filter((puff) => ageOf(puff) >= 0 && ageOf(puff) < 1);
      for (const puff of live) {
        const age = ageOf(puff);
        const travelled = bounce ? 1 - (1 - age) ** 3 : 1;
        const { from, drift } = puff;
        marks.faded(Math.min(1, (1 - age) * 4), () =>
          puff.paint(marks, from.x + drift.x * travelled, from.y + drift.y * travelled),
        );
      }
    },
  };
}
