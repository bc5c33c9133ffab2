import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';

/** The most that the game takes in one frame. */
const STEPS_A_FRAME = 6;

/** Runs in the page. It is text, because a script's compiler would add calls to helpers that the page lacks. */
const HOLD = `{
  const requests = new Map();
  let [lastRequest, time, onView] = [0, performance.now(), () => {}];
  window.requestAnimationFrame = (frame) => (requests.set(++lastRequest, frame), lastRequest);
  window.cancelAnimationFrame = (request) => requests.delete(request);
  window.bridge.onUpdate(() => onView());
  const isRunning = () => window.cafeView.shift?.paused === false;

  function showFrame(steps) {
    const frames = [...requests.values()];
    requests.clear();
    time += (steps * 1000) / ${STEPS_PER_SECOND};
    for (const frame of frames) frame(time);
  }

  async function passSteps(steps) {
    // A shift's first frame only notes the time.
    showFrame(0);
    const due = window.cafeView.shift?.steps + steps;
    for (let left = steps; left > 0 && isRunning(); left -= ${STEPS_A_FRAME}) {
      showFrame(Math.min(left, ${STEPS_A_FRAME}));
      // Main answers in order, so a request that changes nothing waits out the frame. A view would wait for the screen.
      await window.bridge.request('previewImport', '');
    }
    while (isRunning() && window.cafeView.shift.steps < due) await new Promise((resolve) => (onView = resolve));
    return window.cafeView;
  }
  void Object.assign(window, { passSteps });
}`;

/**
 * Holds the page's frames, so that a shift moves only when it is told to, and then as fast as main can answer.
 * Call it after `watchCafe`, and before the shift starts or resumes. It returns a function that passes so many
 * steps, and gives the view after them.
 */
export async function holdFrames(page) {
  await page.evaluate(HOLD);
  return (steps) =>
    page.evaluate(`passSteps(${steps})`).catch((error) => {
      // Once in some thousands of calls, V8 sweeps up a settled promise before the debugger has read it.
      if (!error.message.includes('garbage collected')) throw error;
      return page.evaluate('cafeView');
    });
}

/** Frames go on coming, but all at one time, so that a shift stands still without being paused. */
export async function stopFrameTime(page) {
  await page.evaluate(() => {
    const [request, time] = [requestAnimationFrame.bind(window), performance.now()];
    window.requestAnimationFrame = (frame) => request(() => frame(time));
  });
}
