// Loaded into Electron after surroundings.cjs. It plays a list of steps through the window's bridge, and prints when.
const fs = require('node:fs');
const { setTimeout: delay } = require('node:timers/promises');
const { app } = require('electron');

const { steps, pause } = JSON.parse(fs.readFileSync(process.env.TEST_PLAY, 'utf8'));

async function play(page) {
  for (const { ms = 0, command } of steps) {
    await delay(pause);
    const sentAt = performance.now();
    globalThis.outside.clockOffset += ms;
    // Any request makes the game look at its clock.
    const request = command ? ['command', command] : ['listAchievements', null];
    const { reason } = await page.executeJavaScript(`bridge.request(...${JSON.stringify(request)})`);
    fs.writeSync(1, `played ${JSON.stringify({ sentAt, answeredAt: performance.now(), reason })}\n`);
  }
}

app.once('browser-window-created', (_, { webContents }) =>
  webContents.once('did-finish-load', () => void play(webContents)),
);
