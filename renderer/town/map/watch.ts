/** A check that is true the first time, and whenever it is given other things than it was last. */
export function watchForChange(): (...sources: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...sources) => {
    const isSame = last?.length === sources.length && last.every((each, index) => each === sources[index]);
    last = sources;
    return !isSame;
  };
}
