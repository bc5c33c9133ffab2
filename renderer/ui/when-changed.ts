/** Wraps `draw` so that it runs only when what it is given differs from last time. */
export function whenChanged<Subject>(draw: (subject: Subject) => void): (subject: Subject) => void {
  let drawn: string | undefined;
  return (subject) => {
    const latest = JSON.stringify(subject);
    if (latest !== drawn) draw(subject);
    drawn = latest;
  };
}
