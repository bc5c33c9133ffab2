import { app } from 'electron';

/** Chromium's switches. They must be set before the app is ready. */
export function setSwitches(): void {
  // Each of these two helper processes costs about 10 MB. Only on Linux do they run outside
  // the sandbox in any case, so only there can main take on their work at no cost in safety.
  if (process.platform !== 'linux') return;
  addFeature('enable-features', 'NetworkServiceInProcess2');
  addFeature('disable-features', 'AudioServiceOutOfProcess');
}

/** Keeps any features that the player named on the command line. */
function addFeature(list: string, feature: string): void {
  app.commandLine.appendSwitch(list, [app.commandLine.getSwitchValue(list), feature].filter(Boolean).join());
}
