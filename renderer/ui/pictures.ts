import { imageUrl } from '../art/drawing';
import { ICONS } from '../art/icons';
import { create } from './dom';
import { firstFrame } from './first-frame';

const shown = new WeakMap<HTMLImageElement, string>();

/** Reading `src` back to compare it would copy the whole picture on every update. */
export function setPicture(image: HTMLImageElement, url: string): void {
  if (shown.get(image) === url) return;
  shown.set(image, url);
  image.src = url;
}

export function createPicture(className: string, url?: string, alt = ''): HTMLImageElement {
  const image = create('img', className);
  image.alt = alt;
  if (url) setPicture(image, url);
  return image;
}

/** Gives a stylesheet a drawing to tile or stretch, as the custom property `name`. */
export function lendDrawing(element: HTMLElement, name: string, svg: string): void {
  element.style.setProperty(name, `url("${imageUrl(svg)}")`);
}

/** Gives each `<img data-icon="coin">` in a block's markup its picture. */
export function hangIcons(root: ParentNode): void {
  for (const [name, url] of Object.entries(ICONS)) {
    for (const image of root.querySelectorAll<HTMLImageElement>(`img[data-icon="${name}"]`))
      showWhenSeen(image, () => url);
  }
}

/**
 * Gives an image its picture a frame after it comes into view; its CSS must fix its size. Every SVG picture
 * is a document of its own, with a cost in time and memory, and `loading="lazy"` ignores data URLs.
 */
export function showWhenSeen(image: HTMLImageElement, url: () => string): void {
  const lookout = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    lookout.disconnect();
    setPicture(image, url());
  });
  void firstFrame.then(() => lookout.observe(image));
}

/** Gives the same URL for the same ids, so that an unchanged view neither draws nor decodes anything. */
export function cachedPictures<Ids extends unknown[]>(
  draw: (...ids: Ids) => string,
): (...ids: Ids) => string {
  const urls = new Map<string, string>();
  return (...ids) => {
    const key = ids.join();
    const url = urls.get(key) ?? imageUrl(draw(...ids));
    urls.set(key, url);
    return url;
  };
}
