/** Runs in the page. Lists text that is cut off or lies over other text, in the topmost dialog or else the whole window. */
export function findLayoutFaults() {
  const SLACK = 1.5;
  const root =
    [...document.querySelectorAll('dialog:modal, [popover=""]:popover-open')].at(-1) ?? document.body;
  const faults = new Set();
  const shown = [];

  /** Cuts `line` down to what can be seen, and says whether anything but scrolling hid some of it. */
  function trim(line, element) {
    let isCut = false;
    for (let box = element; box; box = box.matches(':modal, :popover-open') ? null : box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      for (const [overflow, from, to] of [
        [overflowX, 'left', 'right'],
        [overflowY, 'top', 'bottom'],
      ]) {
        if (overflow === 'visible') continue;
        const pokesOut = line[from] < edge[from] - SLACK || line[to] > edge[to] + SLACK;
        // Scrolling down is expected. Scrolling sideways is a fault, but for a tray that is made to do only that.
        const scrolls =
          (from === 'top' || overflowY === 'hidden') && overflow !== 'hidden' && overflow !== 'clip';
        if (pokesOut && !scrolls) isCut = true;
        line[from] = Math.max(line[from], edge[from]);
        line[to] = Math.min(line[to], edge[to]);
        if (line[from] >= line[to]) return isCut;
      }
    }
    return isCut;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, text] = [node.parentElement, node.textContent.trim()];
    if (!text || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (
      element.closest('.visually-hidden, .toast, .tip, textarea') ||
      getComputedStyle(element).clipPath !== 'none'
    )
      continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = {
        left,
        right,
        top: top + height * 0.2,
        bottom: top + height * 0.8,
        text,
        node,
        layer: layerOf(element),
      };
      if (trim(line, element)) faults.add(`cut off: ${text}`);
      if (line.left < line.right && line.top < line.bottom) shown.push(line);
    }
  }

  // A panel over a scene, or a bar that a list scrolls under, covers text on purpose.
  function layerOf(element) {
    const isLayer =
      element === root ||
      element.matches('.card:not(.card--inset), .town-map__doors, .town-map__sign') ||
      getComputedStyle(element).position === 'sticky';
    return isLayer ? element : layerOf(element.parentElement);
  }

  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK;
  shown.forEach((line, index) => {
    for (const other of shown.slice(index + 1)) {
      if (
        line.node !== other.node &&
        line.layer === other.layer &&
        overlap(line, other, 'left', 'right') &&
        overlap(line, other, 'top', 'bottom')
      ) {
        faults.add(`overlapping: ${line.text} / ${other.text}`);
      }
    }
  });
  return [...faults];
}

/** Runs in the page. Lists words that were too long for their box, and so were broken with no hyphen. */
export function findBrokenWords() {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const faults = new Set();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    // What is hidden from the eye alone is squeezed into a pixel.
    if (!node.parentElement.checkVisibility() || node.parentElement.getBoundingClientRect().width <= 1)
      continue;
    for (const { 0: word, index } of node.data.matchAll(/(?<![\u00ad\p{Lowercase}])\p{Lowercase}{4,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) faults.add(`broken word: ${node.data.trim()}`);
    }
  }
  return [...faults];
}
