import type { CafeAction } from '../../../shared/cafe/actions';
import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { Input } from '../../../shared/cafe/shift';
import type { Target } from '../../../shared/cafe/shift-state';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import { isEcho } from '../../ui/presses';
import type { Shell } from '../../ui/screen';
import { createFrames } from './frames';
import { readGamepads } from './gamepad';
import { watchKeyboard } from './keyboard';

/** Keys, clicks and gamepad as one input. The shift runs only while `floor` has the focus. */
export function mountControls(floor: HTMLElement, shell: Shell<CafeAction>, onLate: () => void) {
  /** Presses and clicks, in order, waiting for a frame each. */
  const deeds: Pick<Input, 'use' | 'click'>[] = [];
  /** Views from before a pause are still arriving, and must not start the frames again. */
  let pausing = false;

  const use = () => void deeds.push({ use: true });
  const readKeys = watchKeyboard(floor, use);
  const frames = createFrames({ attempt: shell.attempt, readInput, onLate });

  function readInput(): Input {
    const pad = readGamepads();
    if (pad.pressed.includes('use')) use();
    if (pad.pressed.includes('start')) pause();
    // The floor takes the place of Play or Resume between the halves of a double click.
    if (deeds.at(-1)?.click && isEcho()) deeds.pop();
    const keys = readKeys();
    return { ...(keys.x || keys.y ? keys : pad.heading), ...deeds.shift() };
  }

  function pause(): void {
    if (!frames.isRunning()) return;
    frames.stop();
    pausing = true;
    shell.send({ type: 'pause' });
  }

  floor.addEventListener('keydown', ({ key }) => key === 'Escape' && pause());
  floor.addEventListener('blur', pause);
  window.addEventListener('blur', pause);
  document.addEventListener('visibilitychange', pause);

  return {
    pause,
    click: (target: Target) => void deeds.push({ click: target }),

    /** Starts or stops the frames to suit the view, and returns the shift as it should be drawn. */
    follow(plan: FloorPlan, shift: ShiftView | null): ShiftView | null {
      if (!shift || shift.paused) {
        frames.stop();
        pausing = false;
      } else if (!pausing && !frames.isRunning()) {
        deeds.length = 0;
        frames.start(shift);
        floor.focus();
        // A dialog that opened meanwhile keeps the focus.
        if (document.activeElement !== floor) pause();
      }
      return shift && frames.predict(plan, shift);
    },
  };
}
