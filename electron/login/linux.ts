import { app } from 'electron';
import fs from 'node:fs';
import path from 'node:path';
import { IN_TRAY_FLAG, projectArguments, type LoginItem } from './login-item';

/** How desktops switch an entry off without deleting it. */
const SWITCHED_OFF = /^(Hidden\s*=\s*true|X-(GNOME|MATE)-Autostart-enabled\s*=\s*false)\s*$/m;

/** An entry in the user's autostart folder. */
export const linuxLoginItem: LoginItem = {
  isOn() {
    const entry = readEntry();
    return entry !== undefined && !SWITCHED_OFF.test(entry);
  },

  set(wanted) {
    if (!wanted) return fs.rmSync(entryFile(), { force: true });
    fs.mkdirSync(path.dirname(entryFile()), { recursive: true });
    fs.writeFileSync(entryFile(), `[Desktop Entry]\nType=Application\nName=${app.name}\n${commandLines()}\n`);
  },

  repair() {
    const entry = readEntry() ?? '';
    const named = /^Exec="((?:[^"\\\n]|\\\\\\\\|\\\\.)+)"/m.exec(entry)?.[1];
    if (named === undefined || !isSuperseded(unescapeArgument(named))) return;
    // Whatever else the player or the desktop has put there stays.
    fs.writeFileSync(entryFile(), entry.replace(/^TryExec=.*\n?/m, '').replace(/^Exec=.*/m, commandLines));
  },
};

function entryFile(): string {
  return path.join(app.getPath('appData'), 'autostart', 'donut-maker-clicker.desktop');
}

function readEntry(): string | undefined {
  return fs.existsSync(entryFile()) ? fs.readFileSync(entryFile(), 'utf8') : undefined;
}

/** An AppImage runs from a folder that is gone by the next login. Its variables also reach whatever it starts. */
function ownAppImage(): string | undefined {
  const { APPIMAGE, APPDIR = '' } = process.env;
  return process.execPath.startsWith(APPDIR) ? APPIMAGE : undefined;
}

/** Of two AppImages, the one last played is the one that will be kept. */
function isSuperseded(program: string): boolean {
  const own = ownAppImage();
  if (own === undefined) return app.isPackaged && !fs.existsSync(program);
  return own !== program && (program.endsWith('.AppImage') || !fs.existsSync(program));
}

/** With TryExec, the desktop passes over the entry once the game is uninstalled. */
function commandLines(): string {
  const program = ownAppImage() ?? process.execPath;
  const words = [program, ...projectArguments(), IN_TRAY_FLAG].map((word) => `"${escapeArgument(word)}"`);
  return `TryExec=${program.replaceAll('\\', '\\\\')}\nExec=${words.join(' ')}`;
}

/** The Desktop Entry rules: escape for the quotes, then once more for the file, and double each %. */
function escapeArgument(word: string): string {
  return word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%');
}

function unescapeArgument(word: string): string {
  return word.replaceAll('%%', '%').replaceAll('\\\\', '\\').replace(/\\(.)/g, '$1');
}
