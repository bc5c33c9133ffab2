import { errorCode } from './troubles';

/** Main stands still meanwhile, and a write that fails is made again in any case. */
const USUAL_PATIENCE = 500;
/** A first read gets no second chance, and a scanner is at its slowest just after login. */
export const PATIENCE_AT_START = 5000;
const PAUSE = 20;

/**
 * Does some work on a file, trying again for `patience` milliseconds while another program holds it.
 * On Windows a virus scanner or OneDrive opens each new file for a moment.
 */
export function whenFree<Result>(work: () => Result, patience = USUAL_PATIENCE): Result {
  const deadline = performance.now() + patience;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!isHeld(errorCode(error)) || performance.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE);
    }
  }
}

function isHeld(code: string): boolean {
  return code === 'EBUSY' || code === 'EPERM' || (code === 'EACCES' && process.platform === 'win32');
}
