// Loaded into main from outside. A timer asks for a turn every millisecond, and the longest wait for one is kept.
const { app } = require('electron');
const fs = require('node:fs');
const path = require('node:path');

/** In milliseconds. It stands still while other programs keep this thread off the processor, but not for the disk. */
function ownClock() {
  const [, queued] = fs.readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ');
  return performance.now() - Number(queued) / 1e6;
}

let lastTurn = ownClock();
let longest = 0;

function turn() {
  const now = ownClock();
  longest = Math.max(longest, now - lastTurn);
  lastTurn = now;
}

/** The longest hold since the last call. */
function lap() {
  turn();
  const held = longest;
  longest = 0;
  return held;
}

setInterval(turn, 1);
app.on('quit', () => fs.writeFileSync(path.join(app.getPath('userData'), 'last-lap'), String(lap())));
globalThis.stopwatch = { lap };
