/** Runs `task` once at a time. Calls made meanwhile share one more run, so however slow it is, none pile up. */
export function inTurn(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let next: Promise<void> | undefined;

  function run(): Promise<void> {
    if (!running) return (running = task().finally(() => (running = undefined)));
    const again = () => {
      next = undefined;
      return run();
    };
    return (next ??= running.then(again, again));
  }
  return run;
}
