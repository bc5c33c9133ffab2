// What the game is measured against: the least that an Electron app with a window and a tray icon can be.
const { app, BrowserWindow, Menu, Tray } = require('electron');
const path = require('node:path');

const kept = [];

function open() {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    autoHideMenuBar: true,
    webPreferences: { spellcheck: false },
  });
  void window.loadFile(path.join(__dirname, 'empty-window.html'));
}

app.on('window-all-closed', () => {});
void app.whenReady().then(() => {
  open();
  const tray = new Tray(path.join(__dirname, '../../build/icons/tray.png'));
  tray.setContextMenu(Menu.buildFromTemplate([{ label: 'Open', click: open }, { role: 'quit' }]));
  kept.push(tray);
});
