import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type Update } from '../shared/bridge';

declare const document: EventTarget;
declare function requestAnimationFrame(draw: () => void): number;

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onUpdate(listener) {
    // Of the views that arrive within a frame, only the last is drawn, with all their events.
    let waiting: Update | undefined;
    const deliver = () => {
      const update = waiting;
      waiting = undefined;
      if (update) listener(update);
    };
    ipcRenderer.on(CHANNELS.update, (_event, update: Update) => {
      if (!waiting) requestAnimationFrame(deliver);
      waiting = { ...update, events: [...(waiting?.events ?? []), ...update.events] };
    });
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);

// By now the page has asked for its files, so main can turn to loading the game without holding it up.
document.addEventListener('readystatechange', () => ipcRenderer.send(CHANNELS.started), { once: true });
