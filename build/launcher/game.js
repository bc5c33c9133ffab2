import { hasDisplay, prepareElectron } from './desktop.js';
import { SetupProblem } from './problem.js';
import { PROJECT, run } from './programs.js';
import { electronPath, sandboxFlags } from './runtime.js';
import { sandboxCure, sandboxIsRestricted } from './sandbox.js';

export function requireDisplay() {
  if (hasDisplay()) return;
  throw new SetupProblem(`There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.
Start it from a desktop session. \`npm test\` needs no display: it starts a virtual one.`);
}

/** @param {string[]} args */
export async function openGame(args) {
  requireDisplay();
  prepareElectron();
  const code = await run(electronPath(), [PROJECT, ...sandboxFlags(), ...args]);
  if (code !== 0 && sandboxIsRestricted()) {
    console.error(`If the error above is about the sandbox, ${sandboxCure()}`);
  }
  return code;
}
