import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type Update } from '../shared/bridge';

declare const document: EventTarget;

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onUpdate(listener) {
    ipcRenderer.on(CHANNELS.update, (_event, update: Update) => listener(update));
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);

// By now the page has asked for its files, so main can turn to loading the game without holding it up.
document.addEventListener('readystatechange', () => ipcRenderer.send(CHANNELS.started), { once: true });
