import { app, Menu } from 'electron';

/** The game makes little garbage, and V8 would keep megabytes spare for it. */
const SMALL_HEAP = '--optimize-for-size';
/** A small heap fills often, so its compilers may take only two of the page's helper threads. See `setSwitches`. */
const FEW_COMPILERS =
  '--no-concurrent-sparkplug --concurrent-maglev-max-threads=1 --concurrent-turbofan-max-threads=1';
/** From 42 on, Electron has its own code ready compiled, which V8 takes only under the flags that it was compiled with. */
const mayChangeV8 = () => Number.parseInt(process.versions.electron) < 42;

/** Trims what the game costs to start and to leave open. It must be done before the app is ready. */
export function setSwitches(): void {
  if (mayChangeV8()) app.commandLine.appendSwitch('js-flags', `${SMALL_HEAP} ${FEW_COMPILERS}`);
  // With few cores a page has three helper threads. Should each be compiling a script when the heap fills,
  // they wait for the page to collect garbage while it waits for one of them, and the window freezes for good.
  addFeature('disable-features', 'ScriptStreaming');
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
