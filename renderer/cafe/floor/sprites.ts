import { drawing, imageUrl } from '../../art/drawing';
import { shrunk } from '../../art/forms';
import { createEasel } from '../../ui/canvas';

/** A piece of art and the box that it fills, in floor units about its origin. */
export interface Sprite {
  key: string;
  /** Who it shows. Until it is ready, that person's last sprite stands in. */
  actor?: string;
  box: readonly [left: number, top: number, width: number, height: number];
  draw: () => string;
}

/** Milliseconds that a busy page can put off the next sprite. */
const LONGEST_WAIT = 100;

export type SpriteSheet = ReturnType<typeof createSpriteSheet>;

/**
 * Turns vector art into bitmaps, once each and at the canvas's real scale, so that a frame only copies pixels.
 * A sprite that is not ready is left out, and `onReady` asks for the picture again.
 */
export function createSpriteSheet(scale: number, onReady: () => void) {
  const bitmaps = new Map<string, ImageBitmap | null>();
  const standIns = new Map<string, ImageBitmap>();
  let missed = false;
  let loading = 0;
  let discarded = false;

  async function load(sprite: Sprite): Promise<void> {
    if (discarded || bitmaps.has(sprite.key)) return;
    bitmaps.set(sprite.key, null);
    loading += 1;
    bitmaps.set(sprite.key, await rasterise(sprite, scale));
    loading -= 1;
    if (loading > 0 || !missed || discarded) return;
    missed = false;
    onReady();
  }

  return {
    scale,

    /** One at a time, between frames: back to back, they would starve the shift of its answers from main. */
    async prepare(sprites: Sprite[]): Promise<void> {
      for (const sprite of sprites) {
        if (discarded) return;
        if (bitmaps.has(sprite.key)) continue;
        await new Promise((resume) => requestIdleCallback(resume, { timeout: LONGEST_WAIT }));
        await load(sprite);
      }
    },

    stamp(context: CanvasRenderingContext2D, sprite: Sprite, x: number, y: number): void {
      const { key, actor = key } = sprite;
      const ready = bitmaps.get(key);
      if (ready) standIns.set(actor, ready);
      else {
        missed = true;
        void load(sprite);
      }
      const bitmap = standIns.get(actor);
      if (!bitmap) return;
      // On whole pixels, the copy needs no filtering and stays sharp.
      const snap = (units: number) => Math.round(units * scale) / scale;
      const [left, top] = sprite.box;
      context.drawImage(bitmap, snap(x + left), snap(y + top), bitmap.width / scale, bitmap.height / scale);
    },

    discard(): void {
      discarded = true;
      for (const bitmap of bitmaps.values()) bitmap?.close();
      bitmaps.clear();
    },
  };
}

async function rasterise({ box: [left, top, width, height], draw }: Sprite, scale: number) {
  const pen = createEasel(Math.ceil(width * scale), Math.ceil(height * scale));
  const { canvas } = pen;
  const image = new Image();
  image.src = imageUrl(
    drawing(canvas.width, canvas.height, shrunk(draw(), -left * scale, -top * scale, scale)),
  );
  await image.decode();
  pen.drawImage(image, 0, 0);
  return canvas.transferToImageBitmap();
}
