import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type Update } from '../shared/bridge';

declare const document: EventTarget;
declare function requestAnimationFrame(draw: () => void): number;

const listeners: ((update: Update) => void)[] = [];
/** Of the views that arrive within a frame, only the last is drawn, with all their events. */
let waiting: Update | undefined;

function deliver(): void {
  const update = waiting;
  if (!update || listeners.length === 0) return;
  waiting = undefined;
  for (const listener of listeners) listener(update);
}

ipcRenderer.on(CHANNELS.update, (_event, update: Update) => {
  if (!waiting) requestAnimationFrame(deliver);
  waiting = { ...update, events: [...(waiting?.events ?? []), ...update.events] };
});

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onUpdate(listener) {
    listeners.push(listener);
    if (waiting) requestAnimationFrame(deliver);
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);

// By now the page has asked for its files, so main can load the save and build the first view while they run.
document.addEventListener(
  'readystatechange',
  () => {
    ipcRenderer.send(CHANNELS.started);
    void bridge.request('watch', 'kitchen');
  },
  { once: true },
);
