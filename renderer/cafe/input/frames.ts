import type { CafeAction } from '../../../shared/cafe/actions';
import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { Point } from '../../../shared/cafe/content/room';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { driftOf, facingOf, walk } from '../../../shared/cafe/movement';
import type { Input } from '../../../shared/cafe/shift';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import type { Shell } from '../../ui/screen';
import { coast } from './coasting';

/** After a stall the shift slows down, rather than leaping ahead of the player. */
const MOST_STEPS_AHEAD = 6;

interface Duties {
  attempt: Shell<CafeAction>['attempt'];
  readInput: () => Input;
  /** Called on a frame that will bring no new view, because main is still busy with the last or it came late and was drawn at once. */
  onLate: () => void;
}

/** Drives a running shift: each frame it sends main the input and the steps due, one request at a time. */
export function createFrames({ attempt, readInput, onLate }: Duties) {
  let request: number | undefined;
  let lastTime: number | undefined;
  let stepsDue = 0;
  let inFlight = false;
  let stepsTaken = 0;
  /** The input of each step that has been taken here but not yet sent. */
  let unsent: Input[] = [];
  /** The heading of each of the latest steps taken. */
  let headings: Point[] = [];
  /** The last two answers, the later first. */
  let answers: ShiftView[] = [];

  function frame(time: number): void {
    request = requestAnimationFrame(frame);
    stepsDue += ((time - (lastTime ?? time)) * STEPS_PER_SECOND) / 1000;
    stepsDue = Math.min(stepsDue, MOST_STEPS_AHEAD - unsent.length);
    lastTime = time;
    // Rounding, with the remainder carried, keeps a 60 Hz screen at exactly one step a frame.
    const steps = Math.round(stepsDue);
    if (steps < 1) return;

    const input = readInput();
    // Reading the input can pause the shift.
    if (request === undefined) return;
    const inputs = [input, ...Array.from({ length: steps - 1 }, () => ({ x: input.x, y: input.y }))];
    const isLastViewDrawn = answers[0]?.steps === stepsTaken;
    stepsDue -= steps;
    stepsTaken += steps;
    unsent.push(...inputs);
    headings = [...headings, ...inputs].slice(-3 * MOST_STEPS_AHEAD);
    if (inFlight || isLastViewDrawn) onLate();
    if (!inFlight) void send();
  }

  async function send(): Promise<void> {
    const [input] = unsent;
    if (!input) return;
    const change = unsent.findIndex(
      ({ x, y, use, click }, index) => index > 0 && (x !== input.x || y !== input.y || use || click),
    );
    const steps = unsent.splice(0, change === -1 ? unsent.length : change).length;
    inFlight = true;
    // The frame after closing time is refused, and the player need not hear of it.
    await attempt({ type: 'step', input, steps }).finally(() => (inFlight = false));
    void send();
  }

  return {
    isRunning: () => request !== undefined,

    start(shift: ShiftView): void {
      stepsTaken = shift.steps;
      stepsDue = 0;
      lastTime = undefined;
      request = requestAnimationFrame(frame);
    },

    stop(): void {
      if (request !== undefined) cancelAnimationFrame(request);
      request = undefined;
      unsent = [];
      headings = [];
      answers = [];
    },

    /**
     * Walks the player through the steps that main has not answered yet, so that a key acts at once.
     * While main is late, as when it saves, everybody else carries on too.
     */
    predict(plan: FloorPlan, answer: ShiftView): ShiftView {
      if (answer.steps !== answers[0]?.steps) answers = [answer, ...answers.slice(0, 1)];
      // The step just taken is never answered yet.
      const late = request === undefined ? 0 : stepsTaken - 1 - answer.steps;
      const shift = coast(answer, answers[1], late);
      const unanswered = stepsTaken > answer.steps ? headings.slice(answer.steps - stepsTaken) : [];
      const player = unanswered.reduce<ShiftView['player']>(
        (before, heading) => stepAhead(plan, shift, before, heading),
        shift.player,
      );
      return { ...shift, player };
    },
  };
}

function stepAhead(
  plan: FloorPlan,
  { pace, skidSteps }: ShiftView,
  before: ShiftView['player'],
  heading: Point,
): ShiftView['player'] {
  const { drift: lastDrift, ...player } = before;
  const drift = driftOf(skidSteps, lastDrift, heading);
  const rolling = { ...player, ...(drift && { drift }) };
  if (heading.x === 0 && heading.y === 0)
    return drift ? { ...rolling, ...walk(plan, pace, player, drift) } : player;
  return {
    ...rolling,
    ...walk(plan, pace, player, heading),
    facing: facingOf(heading),
    stride: player.stride || 1,
    trayUp: true,
  };
}
