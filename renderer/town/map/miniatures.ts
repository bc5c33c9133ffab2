import { imageUrl } from '../../art/drawing';
import { FRAME, drawMiniature, keyOf, type Look } from '../../art/town/building';
import { createPicture } from '../../ui/pictures';

/** Below this scale the map shows miniatures. Hundreds are then in view, and bitmaps repaint far faster than SVG. */
export const MINIATURE_SCALE = 0.56;

const miniatures = new Map<string, Promise<string>>();

export function miniatureUrl(look: Look): Promise<string> {
  const url = miniatures.get(keyOf(look)) ?? rasterise(drawMiniature(look));
  miniatures.set(keyOf(look), url);
  return url;
}

async function rasterise(svg: string): Promise<string> {
  const image = createPicture('', imageUrl(svg));
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = FRAME.width * MINIATURE_SCALE * devicePixelRatio;
  canvas.height = FRAME.height * MINIATURE_SCALE * devicePixelRatio;
  // oxlint-disable-next-line no-restricted-properties -- It is read at once, and an easel has no `toDataURL`.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}
