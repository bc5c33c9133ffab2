import { penOf, watchSize, type Size } from '../../ui/canvas';
import { brushOnto } from './brush';
import { scheduleRepaints } from './repaints';

const VIEW_BOX = /viewBox="0 0 ([\d.]+) ([\d.]+)"/;

/**
 * Keeps an image's picture as pixels, at the size that its CSS fixes. The Kitchen is left open all day,
 * and as SVG documents its dozens of small pictures would cost some 6 MB. Returns how to set the picture.
 */
export function mountMiniature(image: HTMLImageElement): (draw: () => string) => void {
  const { resize, redraw } = scheduleRepaints((svg, size) => (image.src = toPixels(svg, size)));
  let painted: Size | undefined;
  image.style.objectFit = 'contain';
  watchSize(image, (size) => {
    // Off the page it has no size, and keeps its pixels for the player's return.
    if (size.width * size.height === 0) return;
    if (size.width !== painted?.width || size.height !== painted.height) resize((painted = size));
  });
  return redraw;
}

function toPixels(svg: string, room: Size): string {
  const [, width = 0, height = 0] = VIEW_BOX.exec(svg)?.map(Number) ?? [];
  const scale = Math.min(room.width / width, room.height / height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = penOf(canvas);
  pen.scale(scale, scale);
  brushOnto(pen, svg);
  return canvas.toDataURL();
}
