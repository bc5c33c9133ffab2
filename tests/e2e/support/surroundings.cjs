// Loaded into Electron before the game. It gives the tests the clock, and records what would leave the game.
const { app, dialog, ipcMain, Notification, shell, Tray } = require('electron');
const { runInThisContext } = require('node:vm');

const realNow = Date.now;
const { frozenAt, roomyHeap } = JSON.parse(process.env.TEST_SURROUNDINGS);
const outside = {
  clockOffset: 0,
  links: [],
  folders: [],
  notifications: [],
  dialogs: [],
  trayMenu: null,
  trayTip: '',
  held: new Map(),
  chosenFile: null,
};
outside.compile = (source) => runInThisContext(`(${source})`);
globalThis.outside = outside;

Date.now = () => (frozenAt ?? realNow()) + outside.clockOffset;

// Axe and Playwright's selectors make far more garbage than the game, and would spend half their time sweeping its small heap.
if (roomyHeap) {
  const appendSwitch = app.commandLine.appendSwitch.bind(app.commandLine);
  app.commandLine.appendSwitch = (name, ...value) =>
    appendSwitch(name, ...(name === 'js-flags' ? ['--min-semi-space-size=64'] : value));
}

shell.openExternal = async (address) => void outside.links.push(address);
shell.openPath = async (folder) => (outside.folders.push(folder), '');
dialog.showOpenDialog = async (_window, options) => {
  outside.dialogs.push(options);
  return { canceled: !outside.chosenFile, filePaths: outside.chosenFile ? [outside.chosenFile] : [] };
};
dialog.showSaveDialog = async (_window, options) => {
  outside.dialogs.push(options);
  return { canceled: !outside.chosenFile, filePath: outside.chosenFile ?? '' };
};

Notification.isSupported = () => true;
Notification.prototype.show = function () {
  outside.notifications.push({ title: this.title, body: this.body });
};

const setContextMenu = Reflect.get(Tray.prototype, 'setContextMenu');
Tray.prototype.setContextMenu = function (menu) {
  outside.trayMenu = menu;
  setContextMenu.call(this, menu);
};

const setToolTip = Reflect.get(Tray.prototype, 'setToolTip');
Tray.prototype.setToolTip = function (text) {
  outside.trayTip = text;
  setToolTip.call(this, text);
};

let asked = 0;
let allAnswered;

/** The steps of a shift never stop coming, so they are not counted. */
function count(payload, answer) {
  if (payload?.action?.type === 'step') return answer;
  asked++;
  allAnswered = Promise.allSettled([allAnswered, answer]).then(() => {});
  return answer;
}

/** The tests' own request, which the game never sees: how many came before it, said once those are answered. */
async function countRequests() {
  const soFar = asked;
  await allAnswered;
  return soFar;
}

const handle = ipcMain.handle.bind(ipcMain);
ipcMain.handle = (channel, answer) =>
  handle(channel, (event, name, payload) => {
    if (name === 'countRequests') return countRequests();
    const proceed = () => count(payload, answer(event, name, payload));
    return outside.held.get(name)?.promise.then(proceed) ?? proceed();
  });
