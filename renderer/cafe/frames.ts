import type { CafeAction } from '../../shared/cafe/actions';
import type { Point } from '../../shared/cafe/content/room';
import { STEPS_PER_SECOND } from '../../shared/cafe/content/timing';
import { facingOf, walk } from '../../shared/cafe/movement';
import type { Input } from '../../shared/cafe/shift';
import type { ShiftView } from '../../shared/cafe/shift-view';
import type { Host } from '../ui/screen';

/** After a stall the shift slows down, rather than leaping ahead of the player. */
const MOST_STEPS_A_FRAME = 6;

/** Drives a running shift: each frame it sends main the input and the steps due, one request at a time. */
export function createFrames(attempt: Host<CafeAction>['attempt'], readInput: () => Input) {
  let request: number | undefined;
  let lastTime: number | undefined;
  let stepsDue = 0;
  let inFlight = false;
  let stepsSent = 0;
  /** The heading of each of the latest steps sent. */
  let headings: Point[] = [];

  function frame(time: number): void {
    request = requestAnimationFrame(frame);
    stepsDue = Math.min(
      MOST_STEPS_A_FRAME,
      stepsDue + ((time - (lastTime ?? time)) * STEPS_PER_SECOND) / 1000,
    );
    lastTime = time;
    // Rounding, with the remainder carried, keeps a 60 Hz screen at exactly one step a frame.
    const steps = Math.round(stepsDue);
    if (inFlight || steps < 1) return;

    const input = readInput();
    if (request === undefined) return;
    stepsDue -= steps;
    stepsSent += steps;
    headings = [...headings, ...Array.from({ length: steps }, () => input)].slice(-2 * MOST_STEPS_A_FRAME);
    inFlight = true;
    // The frame after closing time is refused, which is no news to the player.
    void attempt({ type: 'step', input, steps }).finally(() => (inFlight = false));
  }

  return {
    isRunning: () => request !== undefined,

    start(shift: ShiftView): void {
      stepsSent = shift.steps;
      stepsDue = 0;
      lastTime = undefined;
      request = requestAnimationFrame(frame);
    },

    stop(): void {
      if (request !== undefined) cancelAnimationFrame(request);
      request = undefined;
      headings = [];
    },

    /** Walks the player through the steps that main has not answered yet, so that a key acts at once. */
    predict(shift: ShiftView): ShiftView {
      const unanswered = stepsSent > shift.steps ? headings.slice(shift.steps - stepsSent) : [];
      const player = unanswered
        .filter(({ x, y }) => x !== 0 || y !== 0)
        .reduce<ShiftView['player']>(
          (before, heading) => ({
            ...before,
            ...walk(before, heading),
            facing: facingOf(heading),
            stride: before.stride || 1,
            trayUp: true,
          }),
          shift.player,
        );
      return { ...shift, player };
    },
  };
}
