/** Stands in for a block that is loaded when it is first given something to show. It is then shown the latest. */
export function whenLoaded<Subject>(
  load: () => Promise<(subject: Subject) => void>,
): (subject: Subject) => void {
  let show: ((subject: Subject) => void) | undefined;
  let loading: Promise<void> | undefined;
  let latest: Subject;

  async function start(): Promise<void> {
    show = await load();
    show(latest);
  }

  return (subject) => {
    latest = subject;
    loading ??= start();
    show?.(subject);
  };
}
