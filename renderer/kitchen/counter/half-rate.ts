const FRAME_MS = 1000 / 60;
/** Between one frame and two. */
const SHORTEST_GAP_MS = 1.5 * FRAME_MS;

/**
 * Once started, calls `draw` on every other frame, until it answers that nothing moves.
 * Chromium catches up on a late frame only when it has one with nothing to draw, so under unbroken motion
 * one hiccup would delay every count for as long as the clicking lasts.
 */
export function atHalfRate(draw: () => boolean) {
  let isMoving = false;
  let isGivingWay = false;
  let drawnAt = -Infinity;

  function onFrame(time: number): void {
    if (time - drawnAt >= SHORTEST_GAP_MS + (isGivingWay ? FRAME_MS : 0)) {
      drawnAt = time;
      isMoving = draw();
    }
    isGivingWay = false;
    if (isMoving) requestAnimationFrame(onFrame);
  }

  return {
    start(): void {
      if (!isMoving) requestAnimationFrame(onFrame);
      isMoving = true;
    },
    /** Leaves the next frame to a new count, which then shows sooner. A drawing is put off by one frame at most. */
    giveWay(): void {
      isGivingWay = isMoving;
    },
  };
}
