/**
 * vite.config.ts bundles this in place of when-exit, with which electron-store would tidy its temporary files.
 * Loaded after the app is ready, that takes SIGTERM from Electron, and the game would quit unsaved.
 */
export default function whenExit() {}
