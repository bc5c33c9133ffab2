/** Runs in the page. Lists the controls, in the topmost dialog or else the whole window, that lie under a note. */
export function findCoveredControls() {
  const CONTROLS = 'button, a, input, textarea, select, [role=application], [role=gridcell], .keyword';
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const notes = [...document.querySelectorAll('.toast')].filter((note) => note.checkVisibility());
  const faults = new Set(notes.length > 0 ? [] : ['no note is showing']);

  for (const note of notes) {
    const { left, right, top, bottom } = note.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.add('a note is off the window');
    // A note lets the pointer through, so this finds what the player would have seen there.
    for (let x = left + 1; x < right; x += 12) {
      for (const y of [top + 1, (top + bottom) / 2, bottom - 1]) {
        const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
        if (control && root.contains(control))
          faults.add(`under a note: ${control.ariaLabel ?? control.textContent.trim()}`);
      }
    }
  }
  return [...faults];
}
