import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, LANGUAGE_QUERY, type Bridge, type Update } from '../shared/bridge';

declare function requestAnimationFrame(draw: () => void): number;
declare const location: { search: string };

/** Views that come closer together than this are a stream, as in a Café shift. */
const STREAM_GAP_MS = 25;

const listeners: ((update: Update) => void)[] = [];
let waiting: Update | undefined;
let arrivedAt = -Infinity;

function deliver(): void {
  const update = waiting;
  if (!update || listeners.length === 0) return;
  waiting = undefined;
  for (const listener of listeners) listener(update);
}

// A lone view is drawn at once: it is ready for the next frame, and needs none if it changes nothing.
// Of a stream, only the last view in each frame is drawn, with all their events.
ipcRenderer.on(CHANNELS.update, (_event, update: Update) => {
  const isInStream = performance.now() - arrivedAt < STREAM_GAP_MS;
  arrivedAt = performance.now();
  if (isInStream && !waiting) requestAnimationFrame(deliver);
  waiting = { ...update, events: [...(waiting?.events ?? []), ...update.events] };
  if (!isInStream) deliver();
});

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onUpdate(listener) {
    listeners.push(listener);
    if (waiting) requestAnimationFrame(deliver);
  },
  language: () =>
    location.search.startsWith(LANGUAGE_QUERY) ? ipcRenderer.sendSync(CHANNELS.language) : null,
};

contextBridge.exposeInMainWorld('bridge', bridge);
