/** Between one frame and two, at 60 a second. */
const SHORTEST_GAP_MS = 25;

/**
 * Returns a function that sets `draw` going on every other frame, until it answers that nothing moves.
 * Chromium catches up on a late frame only when it has one with nothing to draw, so under unbroken motion
 * one hiccup would delay every count for as long as the clicking lasts.
 */
export function atHalfRate(draw: () => boolean): () => void {
  let isMoving = false;
  let drawnAt = -Infinity;

  function onFrame(time: number): void {
    if (time - drawnAt >= SHORTEST_GAP_MS) {
      drawnAt = time;
      isMoving = draw();
    }
    if (isMoving) requestAnimationFrame(onFrame);
  }

  return () => {
    if (!isMoving) requestAnimationFrame(onFrame);
    isMoving = true;
  };
}
