import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type Update } from '../shared/bridge';

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onUpdate(listener) {
    ipcRenderer.on(CHANNELS.update, (_event, update: Update) => listener(update));
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);
