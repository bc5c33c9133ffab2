import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';

/** The most that the game takes in one frame. */
const STEPS_A_FRAME = 6;

/**
 * Holds the page's frames, so that a shift moves only when it is told to, and then as fast as main can answer.
 * Call it after `watchCafe`, and before the shift starts or resumes. It returns a function that passes so many
 * steps, and gives the view after them.
 */
export async function holdFrames(page) {
  await page.evaluate(() => {
    const requests = new Map();
    let [lastRequest, time, onView] = [0, performance.now(), () => {}];
    window.requestAnimationFrame = (frame) => (requests.set(++lastRequest, frame), lastRequest);
    window.cancelAnimationFrame = (request) => requests.delete(request);
    window.bridge.onUpdate(() => onView());
    window.heldFrames = {
      nextView: () => new Promise((resolve) => (onView = resolve)),
      pass(ms) {
        const frames = [...requests.values()];
        requests.clear();
        time += ms;
        for (const frame of frames) frame(time);
      },
    };
  });
  return (steps) => page.evaluate(passSteps, [steps, STEPS_A_FRAME, 1000 / STEPS_PER_SECOND]);
}

async function passSteps([steps, stepsAFrame, stepTime]) {
  const { pass, nextView } = window.heldFrames;
  const isRunning = () => window.cafeView.shift?.paused === false;
  // A shift's first frame only notes the time.
  pass(0);
  for (let left = steps; left > 0 && isRunning(); left -= stepsAFrame) {
    const taken = Math.min(left, stepsAFrame);
    const due = window.cafeView.shift.steps + taken;
    pass(taken * stepTime);
    while (isRunning() && window.cafeView.shift.steps < due) await nextView();
  }
  return window.cafeView;
}
