import { contextBridge, ipcRenderer } from 'electron';
import {
  type Bridge,
  BRIDGE_CALLS,
  BRIDGE_NAME,
  type BridgeCalls,
  channelOf,
  type DesktopEvent,
} from '../contract/bridge';

const calls = Object.fromEntries(
  BRIDGE_CALLS.map((name) => [
    name,
    (input: unknown) => ipcRenderer.invoke(channelOf(name), input),
  ]),
) as BridgeCalls;

const bridge: Bridge = {
  ...calls,
  listen(listener) {
    // Electron's own event stays here, since it leads to ipcRenderer.
    const pass = (_: unknown, event: DesktopEvent) => listener(event);
    ipcRenderer.on(channelOf('event'), pass);
    return () => void ipcRenderer.removeListener(channelOf('event'), pass);
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
