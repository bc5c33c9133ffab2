/** Should the browser never report the picture, the rest of the page comes anyway. */
const LONGEST_WAIT_MS = 400;

/**
 * Resolves once the picture marked `elementtiming` is on screen. The page looks idle long before that,
 * while the frame is rastered on a core that any other drawing would take from it.
 */
export const firstFrame = new Promise<void>((resolve) => {
  new PerformanceObserver(() => resolve()).observe({ type: 'element' });
  setTimeout(resolve, LONGEST_WAIT_MS);
});
