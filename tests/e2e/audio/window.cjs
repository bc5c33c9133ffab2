const { app, BrowserWindow } = require('electron');

void app
  .whenReady()
  .then(() => new BrowserWindow({ webPreferences: { spellcheck: false } }).loadURL('about:blank'));
