import { app } from 'electron';
import path from 'node:path';

/** Icons are read from build/icons under their own names, which macOS needs for its template images. */
export function iconPath(name: string): string {
  return path.join(app.getAppPath(), 'build', 'icons', `${name}.png`);
}
