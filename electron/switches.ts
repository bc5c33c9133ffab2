import { app, Menu } from 'electron';
import * as z from 'zod';

/** The game makes little garbage, and V8 would keep megabytes spare for it. */
const SMALL_HEAP = '--optimize-for-size';
/** From 42 on, Electron has its own code ready compiled, which V8 takes only under the flags that it was compiled with. */
const mayChangeV8 = () => Number.parseInt(process.versions.electron) < 42;

/** Trims what the game costs to start and to leave open. It must be done before the app is ready. */
export function setSwitches(): void {
  if (mayChangeV8()) app.commandLine.appendSwitch('js-flags', SMALL_HEAP);
  // A save is read once, which is quicker done than compiling a reader for it.
  z.config({ jitless: true });
  // Electron would build a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null);

  // Only on Linux do these two helper processes run outside the sandbox in any case,
  // so only there can main take on their work at no cost in safety.
  if (process.platform !== 'linux') return;
  addFeature('enable-features', 'NetworkServiceInProcess2');
  addFeature('disable-features', 'AudioServiceOutOfProcess');
}

/** Does for main what the switch does for the page. It would slow the start, so it comes straight after, before the heap has grown. */
export function keepHeapSmall(): void {
  if (mayChangeV8()) process.getBuiltinModule('node:v8').setFlagsFromString(SMALL_HEAP);
}

/** Keeps any features that the player named on the command line. */
function addFeature(list: string, feature: string): void {
  app.commandLine.appendSwitch(list, [app.commandLine.getSwitchValue(list), feature].filter(Boolean).join());
}
