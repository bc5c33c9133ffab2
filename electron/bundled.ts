import { app } from 'electron';
import path from 'node:path';

/** The path of something that the build left in `dist`. */
export function bundled(name: string): string {
  return path.join(app.getAppPath(), 'dist', name);
}
