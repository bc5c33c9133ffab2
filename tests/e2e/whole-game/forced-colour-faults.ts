/** Runs in the page, under forced colours. Lists what has vanished, and states that cannot be told apart. */
export function findForcedColourFaults() {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const ground = getComputedStyle(document.body).backgroundColor;
  const faults = new Set();
  const note = (fault, element, part = '') =>
    faults.add(`${fault}: ${element.classList[0] ?? element.localName}${part}`);
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isClear = (colour) => colour.endsWith(', 0)');
  const isFilled = ({ backgroundColor }) => !isClear(backgroundColor) && backgroundColor !== ground;

  for (const element of shown('*')) {
    for (const part of ['', '::before', '::after']) {
      const style = getComputedStyle(element, part);
      const isBare = part ? style.content.startsWith('""') : element.childNodes.length === 0;
      const isCutOut = style.clipPath.startsWith('polygon') || style.maskImage !== 'none';
      if (isBare && isCutOut && style.forcedColorAdjust === 'auto' && !isFilled(style))
        note('a shape with no fill', element, part);
    }
  }

  for (const image of shown('img:not(.artwork *)')) {
    if (!isFilled(getComputedStyle(image))) note('ink on a bare ground', image);
  }

  for (const control of shown('[aria-selected=true], [aria-pressed=true]')) {
    if (!control.closest('.artwork') && !isFilled(getComputedStyle(control)))
      note('does not look chosen', control);
  }

  for (const control of shown('button[aria-disabled=true]')) {
    if (getComputedStyle(control).borderStyle !== 'dashed') note('does not look disabled', control);
  }
  return [...faults];
}
