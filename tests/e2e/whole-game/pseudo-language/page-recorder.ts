/**
 * Runs in the page before the game does. It gives the page a `takeWords`, which returns `[kind, text]`
 * for all that is there now, all that its tooltips say, and all that has come and gone since the last call.
 */
export function installRecorder() {
  const WORDED = /^(alt|title|placeholder|label|aria-(label|placeholder|valuetext|(role)?description))$/;
  const seen = new Map();
  function note(kind, text) {
    if (text?.trim()) seen.set(text.trim(), kind);
  }

  const pictures = new Set();
  function readPicture(url) {
    if (!url.startsWith('data:image/svg+xml,') || pictures.has(url)) return;
    pictures.add(url);
    const svg = decodeURIComponent(url.slice(url.indexOf(',') + 1));
    for (const [, inside] of svg.matchAll(/<text\b[^>]*>(.*?)<\/text>/gs))
      note('picture', inside.replace(/<[^>]*>|&#?\w+;/g, ' '));
  }

  // Some pictures are only ever painted on a canvas, and never join the page.
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    ...source,
    set(url) {
      readPicture(url);
      source.set.call(this, url);
    },
  });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ['fillText', 'strokeText']) {
      const paint = prototype[method];
      prototype[method] = function (text, ...where) {
        note('canvas', String(text));
        paint.call(this, text, ...where);
      };
    }
  }

  function readNode(node) {
    if (node.nodeType === Node.TEXT_NODE) note('text', node.data);
    for (const { name, value } of node.attributes ?? []) if (WORDED.test(name)) note(name, value);
    for (const child of node.childNodes) readNode(child);
  }

  function readStyles(element) {
    for (const part of [null, '::before', '::after']) {
      const { content, backgroundImage } = getComputedStyle(element, part);
      for (const [, url, words] of `${content} ${backgroundImage}`.matchAll(/url\("(.*?)"\)|"(.*?)"/g)) {
        if (url) readPicture(url);
        else note('stylesheet', words);
      }
    }
  }

  const readChanges = (changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === 'characterData') readNode(target);
      else if (type === 'childList') addedNodes.forEach(readNode);
      else if (WORDED.test(attributeName)) note(attributeName, target.getAttribute(attributeName));
    }
  };
  const observer = new MutationObserver(readChanges);
  // By then the shell has translated the page's own markup.
  document.addEventListener('DOMContentLoaded', () =>
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true }),
  );

  window.takeWords = () => {
    readNode(document.documentElement);
    const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
    const shown = [...scope.querySelectorAll('*')].filter((element) => element.checkVisibility());
    shown.forEach(readStyles);
    for (const element of shown) {
      for (const type of ['pointerenter', 'pointerleave']) element.dispatchEvent(new PointerEvent(type));
    }
    readChanges(observer.takeRecords());
    const words = [...seen].map(([text, kind]) => [kind, text]);
    seen.clear();
    return words;
  };
}
