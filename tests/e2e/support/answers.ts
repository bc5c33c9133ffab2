const PATIENCE = 30_000;

/** For each paced page, the scripts that it has begun to load and that nobody has waited for yet. */
const loading = new WeakMap();
let areLocatorsPaced = false;

/**
 * Makes each click and key press on `page` wait until the game has answered the one before, as a player who
 * watches the screen does. A forced click, `page.mouse`, `keyboard.down` and `keyboard.type` do not wait.
 */
export async function pace(page) {
  const scripts = [];
  loading.set(page, scripts);
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  // Taken now, because a test may hold back the frames that the game sees.
  await page.evaluate(() => void (window.requestRealFrame = requestAnimationFrame.bind(window)));

  waitBefore(page.keyboard, 'press', () => page);
  if (areLocatorsPaced) return;
  areLocatorsPaced = true;
  for (const action of ['click', 'dblclick', 'press', 'focus', 'fill', 'check'])
    waitBefore(Object.getPrototypeOf(page.locator('body')), action, (locator) => locator.page());
}

function waitBefore(owner, action, pageOf) {
  const act = owner[action];
  owner[action] = async function (...args) {
    if (loading.has(pageOf(this)) && !args[0]?.force) await answered(pageOf(this));
    return act.apply(this, args);
  };
}

/** Waits until every screen asked for has loaded, and main's answers are drawn and have led to no further request. */
export async function answered(page) {
  const scripts = loading.get(page) ?? [];
  // Not `expect.poll`, which costs more than the look itself, and this comes before every action.
  const deadline = Date.now() + PATIENCE;
  while (!(await observe(page, passQuietFrame, scripts.splice(0))) || scripts.length > 0) {
    if (Date.now() > deadline) throw new Error('The page keeps loading, or asking main for more');
  }
}

/** Runs in the page. Says whether a frame went by with nothing asked for. */
async function passQuietFrame(scripts) {
  // A screen's script is not asked for until its styles are in.
  const isStyled = [...document.querySelectorAll('link[rel=stylesheet]')].every(({ sheet }) => sheet);
  await Promise.allSettled(scripts.map((script) => import(script)));
  const asked = await window.bridge.request('countRequests');
  await new Promise(window.requestRealFrame ?? requestAnimationFrame);
  return isStyled && asked === (await window.bridge.request('countRequests'));
}

/** Evaluates what is safe to repeat. Once in some thousands of calls, V8 sweeps up a settled promise before the debugger has read it. */
export function observe(page, look, argument) {
  return page.evaluate(look, argument).catch((error) => {
    if (!error.message.includes('garbage collected')) throw error;
    return page.evaluate(look, argument);
  });
}
