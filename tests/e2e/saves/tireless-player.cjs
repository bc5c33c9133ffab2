// Loaded into Electron after surroundings.cjs. It makes a donut from the tray 50 times a second, and prints when.
const fs = require('node:fs');

setInterval(() => {
  const item = globalThis.outside.trayMenu?.items.find(({ label }) => label === 'Make a donut');
  if (!item) return;
  item.click();
  fs.writeSync(1, `made ${Math.round(performance.now())}\n`);
}, 20);
