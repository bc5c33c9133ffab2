import v8 from 'node:v8';
import { app } from 'electron';
import { afterEach, expect, it, vi } from 'vitest';
import { keepHeapSmall, setSwitches } from '../../../electron/switches';
import { muteInBackgroundOnWayland } from '../../../electron/wayland';

vi.mock('electron', async () => ({
  app: new (await import('node:events')).EventEmitter(),
  Menu: { setApplicationMenu() {} },
}));

function commandLine(switches = {}) {
  app.commandLine = {
    getSwitchValue: (name) => switches[name] ?? '',
    appendSwitch: (name, value) => (switches[name] = value),
  };
  return switches;
}

afterEach(() => {
  vi.unstubAllGlobals().restoreAllMocks();
  app.removeAllListeners();
});

it.each([
  ['41.1.0', true],
  ['45.8.2', false],
])("on Electron %s, V8's flags are changed: %s", (electron, isChanged) => {
  const setFlags = vi.spyOn(v8, 'setFlagsFromString').mockImplementation(() => {});
  vi.stubGlobal('process', Object.create(process, { versions: { value: { electron } } }));
  const switches = commandLine();
  setSwitches();
  keepHeapSmall();
  expect(['js-flags' in switches, setFlags.mock.calls.length > 0]).toEqual([isChanged, isChanged]);
});

it.each([
  ['wayland', true],
  ['x11', false],
])('under %s, a window without the focus is silent: %s', (platform, isSilent) => {
  commandLine({ 'ozone-platform': platform });
  let isMuted = false;
  const isDestroyed = () => false;
  const window = { isDestroyed, webContents: { isDestroyed, setAudioMuted: (muted) => (isMuted = muted) } };
  muteInBackgroundOnWayland();
  app.emit('browser-window-blur', {}, window);
  expect(isMuted).toBe(isSilent);
  app.emit('browser-window-focus', {}, window);
  expect(isMuted).toBe(false);
});
