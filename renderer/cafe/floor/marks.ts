import type { Phrase } from '../../../shared/text/phrase';
import { INK } from '../../art/palette';
import { FONTS } from '../../ui/lettering';
import { say } from '../../ui/say';
import type { Sprite, SpriteSheet } from './sprites';

export type Marks = ReturnType<typeof createMarks>;

/** The few marks that the floor is made of, in floor units and with the art's outline. */
export function createMarks(context: CanvasRenderingContext2D, sheet: SpriteSheet) {
  context.setTransform(sheet.scale, 0, 0, sheet.scale, 0, 0);
  context.imageSmoothingEnabled = false;
  context.lineJoin = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  function outline(width: number, colour = INK): void {
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke();
  }

  return {
    sprite: (sprite: Sprite, x: number, y: number) => sheet.stamp(context, sprite, x, y),

    box(
      x: number,
      y: number,
      width: number,
      height: number,
      radius: number,
      fill: string,
      inked = true,
    ): void {
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fillStyle = fill;
      context.fill();
      if (inked) outline(2.5);
    },

    ring(x: number, y: number, radiusX: number, radiusY: number, colour: string): void {
      context.beginPath();
      context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
      outline(8);
      outline(4, colour);
    },

    words(phrase: Phrase, x: number, y: number, size: number, fill: string): void {
      const text = say(phrase);
      context.font = `600 ${size}px ${FONTS}`;
      context.lineWidth = 6;
      context.strokeStyle = INK;
      context.strokeText(text, x, y);
      context.fillStyle = fill;
      context.fillText(text, x, y);
    },

    faded(opacity: number, paint: () => void): void {
      context.globalAlpha = opacity;
      paint();
      context.globalAlpha = 1;
    },
  };
}
