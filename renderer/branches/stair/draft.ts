import type { Steps } from '../../../shared/branches/stair/state';
import type { ProducerId } from '../../../shared/kitchen/content/items';

/** Whoever stood on that step goes to where the machine came from. With no step, it goes to the hall. */
export function moved(steps: Steps, machine: ProducerId, to: number | null): Steps {
  const displaced = to === null ? null : (steps[to] ?? null);
  return steps.map((there, step) => {
    if (step === to) return machine;
    return there === machine ? displaced : there;
  });
}

/** Those that have no step take the empty ones, from the bottom. */
export function filled(steps: Steps, arrived: readonly ProducerId[]): Steps {
  const waiting = arrived.filter((id) => !steps.includes(id));
  return steps.map((there) => there ?? waiting.shift() ?? null);
}
