import { firstFrame } from './first-frame';

/** In device pixels. */
export interface Size {
  width: number;
  height: number;
}

export interface Painter {
  /**
   * Paints from nothing: the canvas is new, its size or the theme has changed, or the graphics process has been lost.
   * Its pixels, the pen's settings and any bitmap that was made ahead for it may all be gone.
   */
  repaint: (size: Size) => void;
  /** Frees memory when the canvas leaves the page. Without it, the canvas keeps its pixels for the player's return. */
  release?: () => void;
}

/** A canvas that is drawn on as things move. Returns its pen. */
export function mountCanvas(canvas: HTMLCanvasElement, painter: Painter): CanvasRenderingContext2D {
  keepPainted(canvas, painter);
  return granted(canvas.getContext('2d'));
}

/**
 * A canvas that shows one finished picture at a time. Returns a function that puts an easel's picture on it.
 * A 2D canvas on the page would keep four or five copies of its pixels. This keeps two.
 */
export function mountStillCanvas(canvas: HTMLCanvasElement, painter: Painter) {
  keepPainted(canvas, painter);
  return (easel: OffscreenCanvas): void => {
    Object.assign(canvas, { width: easel.width, height: easel.height });
    granted(canvas.getContext('bitmaprenderer')).transferFromImageBitmap(easel.transferToImageBitmap());
  };
}

/** A pen on a canvas that is never shown. Its pixels are in the page's own memory, where they cannot be lost. */
export function createEasel(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return granted(new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }));
}

/** The same for a canvas whose pixels are to be read at once, as a URL. */
export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return granted(canvas.getContext('2d', { willReadFrequently: true }));
}

function granted<Context>(context: Context | null): Context {
  if (!context) throw new Error('There is no canvas to draw on');
  return context;
}

/** How many times every canvas has gone out of date. */
let wipes = 0;

function wipeAll(): void {
  wipes += 1;
  for (const canvas of document.querySelectorAll('canvas')) canvas.dispatchEvent(new Event('wipe'));
}

/** Only a 2D canvas that holds pixels is told of a loss, so one is kept for that, and tells the rest. */
const lookout = document.createElement('canvas');
lookout.width = lookout.height = 1;
const postLookout = () => lookout.getContext('2d')?.fillRect(0, 0, 1, 1);
void firstFrame.then(postLookout);
lookout.addEventListener('contextrestored', () => {
  postLookout();
  wipeAll();
});

for (const theme of ['(prefers-color-scheme: dark)', '(forced-colors: active)']) {
  matchMedia(theme).addEventListener('change', wipeAll);
}

function keepPainted(canvas: HTMLCanvasElement, { repaint, release }: Painter): void {
  let size: Size = { width: 0, height: 0 };
  let painted: (Size & { wipes: number }) | undefined;

  function refresh(): void {
    // Off the page it has no size. It hears of no wipe there, and so compares the count on its return.
    if (size.width * size.height === 0) {
      if (release) painted = undefined;
      return release?.();
    }
    if (painted?.width === size.width && painted.height === size.height && painted.wipes === wipes) return;
    painted = { ...size, wipes };
    repaint(size);
  }

  canvas.addEventListener('wipe', refresh);
  // Its own context may come back after the lookout's, or be lost alone.
  canvas.addEventListener('contextrestored', () => {
    painted = undefined;
    refresh();
  });
  watchSize(canvas, (latest) => {
    size = latest;
    refresh();
  });
}

/** Tells of an element's size after the first frame, and whenever it changes. */
export function watchSize(element: Element, tell: (size: Size) => void): void {
  const resizes = new ResizeObserver(([entry]) => {
    const { inlineSize: width = 0, blockSize: height = 0 } = entry?.devicePixelContentBoxSize[0] ?? {};
    tell({ width, height });
  });
  void firstFrame.then(() => resizes.observe(element, { box: 'device-pixel-content-box' }));
}
